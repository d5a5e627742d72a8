package io.github.openshell4j.cli.detect;

import io.github.openshell4j.cli.detect.ShellCommand.Parsed;
import io.github.openshell4j.cli.detect.ShellCommand.Word;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What well-known programs do with their arguments. */
final class ShellPrograms {
    private static final Set<String> CURL_VALUES = Set.of(
            "request",
            "header",
            "data",
            "data-raw",
            "data-binary",
            "data-urlencode",
            "json",
            "form",
            "upload-file",
            "output",
            "output-dir",
            "url",
            "user",
            "user-agent",
            "referer",
            "cookie",
            "cookie-jar",
            "proxy",
            "proto",
            "retry",
            "retry-delay",
            "retry-max-time",
            "max-time",
            "connect-timeout",
            "write-out",
            "cacert",
            "cert",
            "key",
            "resolve",
            "unix-socket",
            "config",
            "dump-header",
            "oauth2-bearer");
    private static final Set<String> WGET_VALUES = Set.of(
            "output-document",
            "directory-prefix",
            "header",
            "method",
            "post-data",
            "post-file",
            "tries",
            "timeout",
            "user",
            "password",
            "user-agent");
    private static final Set<String> GIT_VALUES =
            Set.of("branch", "depth", "origin", "filter", "reference", "config", "git-dir", "work-tree");
    private static final Set<String> FETCHING_VALUES =
            Set.of("prefix", "cwd", "filter", "index-url", "registry", "platform");
    private static final Pattern SSH_TARGET = Pattern.compile("(?s)(?:[^/@:]+@)?([\\w-]+(?:\\.[\\w-]+)+)(:(?!//).*)?");
    private static final Pattern IMAGE = Pattern.compile("(?s)([\\w-]+(?:\\.[\\w-]+)+(?::[0-9]+)?)/.+");
    private static final Pattern SCP_LIKE = Pattern.compile("(?s)([^/@:]+@)?[^/@:]+\\.[^/@:]+:(?!//).*");

    /** The subcommands that reach a registry or an API. Which one is mostly a matter of configuration. */
    private static final Map<String, String> FETCHING = Map.ofEntries(
            Map.entry("npm", "install|i|ci|add|update|publish"),
            Map.entry("pnpm", "install|i|add|update|dlx|publish"),
            Map.entry("yarn", "|install|add|upgrade|dlx|publish"),
            Map.entry("pip", "install|download"),
            Map.entry("pip3", "install|download"),
            Map.entry("apt", "install|update|upgrade"),
            Map.entry("apt-get", "install|update|upgrade"),
            Map.entry("apk", "add|update|upgrade"),
            Map.entry("dnf", "install|update|upgrade"),
            Map.entry("yum", "install|update|upgrade"),
            Map.entry("docker", "pull|push|login"),
            Map.entry("podman", "pull|push|login"));

    private final ShellCommand command;
    private final List<Activity> activities = new ArrayList<>();

    private ShellPrograms(ShellCommand command) {
        this.command = command;
    }

    static List<Activity> activities(ShellCommand command) {
        ShellPrograms programs = new ShellPrograms(command);
        programs.network();
        programs.files();
        return programs.activities;
    }

    private void network() {
        switch (command.program()) {
            case "curl" -> curl(command.parse("XHdFTouAebcxmwEKDrCzU", CURL_VALUES));
            case "wget" -> wget(command.parse("OPoatTUeiw", WGET_VALUES));
            case "ssh" -> ssh(command.parse("BbcDEeFIiJLlmOopQRSWw", Set.of()), "p");
            case "scp", "sftp" -> ssh(command.parse("BbcDFiJloPRSX", Set.of()), "P");
            case "git" -> git(command.parse("Ccbo", GIT_VALUES));
            default -> {
                String subcommands = FETCHING.get(command.program());
                Parsed parsed = command.parse(command.program().startsWith("pip") ? "i" : "oC", FETCHING_VALUES);
                if (subcommands != null && parsed.operand(0).matches(subcommands) && !isOffline(parsed)) {
                    connect(registry(parsed), "");
                }
            }
        }
    }

    /** The registry that the command line itself names, by an option or in an image's name. */
    private Destination registry(Parsed parsed) {
        Matcher image = IMAGE.matcher(parsed.operand(1));
        Optional<KnownText> url = command.program().matches("docker|podman") && image.matches()
                ? Optional.of(KnownText.of("https://" + image.group(1) + "/v2/"))
                : parsed.option("index-url", "i", "registry").map(Word::text);
        return url.map(known -> Destination.ofUrl(known).asBase()).orElse(Destination.UNKNOWN);
    }

    private void ssh(Parsed parsed, String portOption) {
        List<Word> remotes = command.program().equals("scp")
                ? parsed.operands().stream().filter(ShellPrograms::isRemote).toList()
                : parsed.operands().stream().limit(1).toList();
        String port = parsed.option(portOption).map(Word::pattern).orElse("22");
        for (Word remote : remotes.isEmpty() ? List.of(Word.of("")) : remotes) {
            // A name without a dot is an alias, and a jump host or a settings file may lead anywhere.
            Matcher target = SSH_TARGET.matcher(remote.pattern());
            connect(
                    target.matches() && !parsed.has("J", "F")
                            ? Destination.ofAddress(KnownText.of(target.group(1) + ":" + port), 0)
                            : Destination.socket(KnownText.UNKNOWN, 0),
                    "");
        }
    }

    private static boolean isOffline(Parsed parsed) {
        return parsed.has("version", "help", "offline", "no-index")
                || (parsed.operands().isEmpty() && parsed.has("v", "V", "h"));
    }

    private void curl(Parsed curl) {
        if (isOffline(curl) || curl.has("unix-socket")) {
            return;
        }
        boolean hasBody = curl.has("d", "data", "data-raw", "data-binary", "data-urlencode", "json", "F", "form");
        String implied = curl.has("I", "head")
                ? "HEAD"
                : curl.has("T", "upload-file") ? "PUT" : hasBody && !curl.has("G", "get") ? "POST" : "GET";
        download(
                Stream.concat(curl.operands().stream(), curl.option("url").stream())
                        .toList(),
                curl.option("X", "request"),
                implied);
        curl.option("o", "output").ifPresent(file -> write(file, false));
    }

    private void wget(Parsed wget) {
        if (!isOffline(wget)) {
            String implied = wget.has("post-data", "post-file") ? "POST" : wget.has("spider") ? "HEAD" : "GET";
            download(wget.operands(), wget.option("method"), implied);
            wget.option("O", "output-document").ifPresent(file -> write(file, false));
            wget.option("P", "directory-prefix").ifPresent(directory -> write(directory, true));
        }
    }

    /** A computed word beside a URL is taken for more options, which may change the method. */
    private void download(List<Word> operands, Optional<Word> method, String implied) {
        List<KnownText> urls = operands.stream()
                .map(Word::text)
                .filter(url -> url.pattern().contains("://") || url.prefix().matches("(?s)(localhost|[\\w-]+\\.\\w).*"))
                .map(url -> url.pattern().contains("://")
                        ? url
                        : KnownText.of("http://").plus(url))
                .toList();
        String name = method.map(word -> Detector.methodName(word.text()))
                .orElse(operands.size() > Math.max(urls.size(), 1) ? "" : implied);
        for (KnownText url : urls.isEmpty() ? List.of(KnownText.UNKNOWN) : urls) {
            if (!url.prefix().startsWith("file:")) {
                connect(Destination.ofUrl(url), name);
            }
        }
    }

    private void git(Parsed git) {
        String remote = git.operand(1);
        boolean fetches = git.operand(0).matches("clone|fetch|pull|push|ls-remote")
                || (git.operand(0).matches("submodule|remote") && remote.equals("update"));
        if (!fetches || remote.matches("(?s)(/|\\.|file:).*")) {
            return;
        }
        if (SCP_LIKE.matcher(remote).matches()) {
            String host = remote.substring(0, remote.indexOf(':'));
            connect(Destination.ofAddress(KnownText.of(host.substring(host.indexOf('@') + 1)), 22), "");
        } else {
            // Over HTTP even a fetch is a POST, which `access=read-only` refuses.
            Destination url = Destination.ofUrl(KnownText.of(remote));
            KnownText service = KnownText.of(url.path().pattern().replaceFirst("/$", ""))
                    .plus(git.operand(0).equals("push") ? "/git-receive-pack" : "/git-upload-pack");
            int port = remote.startsWith("ssh:") && url.port() == 0 ? 22 : url.port();
            connect(
                    new Destination(url.scheme(), url.host(), port, service),
                    url.scheme().equals(Destination.TCP) ? "" : "POST");
        }
        if (git.operand(0).equals("clone") && git.operands().size() > 2) {
            write(git.operands().get(2), true);
        }
    }

    private void files() {
        switch (command.program()) {
            case "mkdir", "rmdir" ->
                command.parse("m", Set.of("mode")).operands().forEach(path -> write(path, true));
            case "rm", "tee", "mv" -> command.parse("", Set.of()).operands().forEach(path -> write(path, false));
            case "touch" -> command.parse("drt", Set.of()).operands().forEach(path -> write(path, false));
            case "chmod", "chown", "chgrp" -> {
                List<Word> operands = command.parse("", Set.of()).operands();
                operands.stream().skip(operands.size() > 1 ? 1 : 0).forEach(path -> write(path, false));
            }
            case "cp", "ln", "install", "rsync" -> copy();
            case "sed" -> {
                Parsed sed = command.parse("ef", Set.of("expression", "file"));
                if (command.arguments().stream().anyMatch(word -> word.pattern().matches("-[Enrs]*i.*|--in-place.*"))) {
                    sed.operands().stream()
                            .skip(sed.has("e", "f", "expression", "file") ? 0 : 1)
                            .forEach(path -> write(path, false));
                }
            }
            case "dd" ->
                command.arguments().stream()
                        .filter(word -> word.pattern().startsWith("of="))
                        .forEach(word -> write(Word.of(word.pattern().substring("of=".length())), false));
            default -> {}
        }
    }

    private void copy() {
        boolean install = command.program().equals("install");
        Parsed copy = command.parse(install ? "tmog" : command.program().equals("rsync") ? "e" : "t", Set.of());
        List<Word> operands = copy.operands();
        if (install && copy.has("d")) {
            operands.forEach(directory -> write(directory, true));
        } else if (copy.has("target-directory")
                || (copy.has("t") && !command.program().equals("rsync"))) {
            copy.option("t", "target-directory").ifPresent(directory -> write(directory, true));
        } else if (operands.size() > 1) {
            Word destination = operands.get(operands.size() - 1);
            boolean rsync = command.program().equals("rsync");
            if (rsync && operands.stream().anyMatch(ShellPrograms::isRemote)) {
                connect(Destination.socket(KnownText.UNKNOWN, 0), "");
            }
            if (!(rsync && isRemote(destination))) {
                write(destination, false);
            }
        }
    }

    private static boolean isRemote(Word operand) {
        return operand.pattern().matches("(?s)[^/]+:.*");
    }

    private void connect(Destination destination, String method) {
        activities.add(new Activity.Network(destination, method, command.program(), false));
    }

    private void write(Word file, boolean isDirectory) {
        if (isFile(file.path())) {
            activities.add(new Activity.FileWrite(file.path(), isDirectory));
        }
    }

    /** False for the names of streams that are already open. */
    static boolean isFile(KnownText path) {
        return !path.pattern().matches("(?s)|-|/dev/(stdout|stderr|tty|fd/.*)|/proc/[^/]+/fd/.*");
    }
}
