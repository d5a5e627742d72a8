package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Page;
import io.github.openshell4j.it.harness.Result;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * Runs the steps of {@code action.yml} as GitHub's runner would. Other people's actions are recorded and not run, and
 * {@code mvn} and {@code gh} are stand-ins that hand over the jar of this build.
 */
final class ActionRunner {
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ (\\S+) }}");
    private static final Pattern CONDITION = Pattern.compile("(\\S+) == '(\\w+)'");

    /** What the action did. {@code used} has the inputs of each other action that it called. */
    record Run(
            int exitCode,
            String log,
            String summary,
            Map<String, String> outputs,
            Map<String, Map<String, String>> used) {
        /** The lines that the runner would obey. */
        List<String> workflowCommands() {
            List<String> commands = new ArrayList<>();
            String resume = "";
            for (String line : log.lines().map(String::stripLeading).toList()) {
                if (!resume.isEmpty()) {
                    resume = line.equals(resume) ? "" : resume;
                } else if (line.startsWith("::stop-commands::")) {
                    resume = line.substring("::stop-commands".length()) + "::";
                } else if (line.startsWith("::") || line.contains("##[")) {
                    commands.add(line);
                }
            }
            return commands;
        }
    }

    private final Path workspace;
    private final ConsumerProject temp;

    ActionRunner(Path workspace, Path temp) {
        this.workspace = workspace;
        this.temp = new ConsumerProject(temp).write("calls", "").write("path", "");
        standIn("mvn", "");
        standIn("gh", """
                case "$1 $2" in
                  'release view') echo v1.2.3 ;;
                  'release download') cp '%s' "${@: -1}" ;;
                  'attestation verify') [[ ! -e $RUNNER_TEMP/forged ]] ;;
                esac
                """.formatted(Jars.of("cli")));
    }

    static Map<?, ?> yaml(String text) {
        return (Map<?, ?>) new Load(LoadSettings.builder().build()).loadFromString(text);
    }

    static Map<?, ?> action() {
        return yaml(Page.of("action.yml").text());
    }

    static List<Map<?, ?>> steps(Object parent) {
        return ((List<?>) ((Map<?, ?>) parent).get("steps"))
                .stream().<Map<?, ?>>map(step -> (Map<?, ?>) step).toList();
    }

    ConsumerProject temp() {
        return temp;
    }

    Run run(Map<?, ?> inputs) {
        Map<?, ?> action = action();
        Map<?, ?> declared = (Map<?, ?>) action.get("inputs");
        Map<String, String> context =
                new HashMap<>(Map.of("github.token", "none", "github.action_repository", "acme/openshell4j"));
        declared.forEach((name, input) ->
                context.put("inputs." + name, expand(((Map<?, ?>) input).get("default"), context)));
        inputs.forEach((name, value) -> assertThat(context.put("inputs." + name, value.toString()))
                .as("input %s", name)
                .isNotNull());

        temp.write("summary", "");
        StringBuilder log = new StringBuilder();
        Map<String, Map<String, String>> used = new HashMap<>();
        int exitCode = 0;
        for (Map<?, ?> step : steps(action.get("runs"))) {
            if (exitCode != 0 || !holds(step.get("if"), context)) {
                continue;
            }
            if (step.containsKey("uses")) {
                used.put(step.get("uses").toString().replaceFirst("@.*", ""), expandAll(step.get("with"), context));
            } else {
                Result result = shell(step, context);
                log.append(result.output());
                exitCode = result.exitCode();
            }
        }
        Map<String, String> outputs = new HashMap<>();
        ((Map<?, ?>) action.get("outputs"))
                .forEach((name, output) ->
                        outputs.put(name.toString(), expand(((Map<?, ?>) output).get("value"), context)));
        return new Run(exitCode, log.toString(), temp.read("summary"), outputs, used);
    }

    private Result shell(Map<?, ?> step, Map<String, String> context) {
        temp.write("output", "").write("step.sh", expand(step.get("run"), context));
        Command bash = Command.of(
                        workspace,
                        "bash",
                        "--noprofile",
                        "--norc",
                        "-eo",
                        "pipefail",
                        temp.path("step.sh").toString())
                .env(
                        "PATH",
                        String.join(
                                File.pathSeparator,
                                temp.path("bin").toString(),
                                System.getProperty("java.home") + "/bin",
                                System.getenv("PATH")))
                .env("GITHUB_ACTION_PATH", Cases.checkout().toString())
                .env("GITHUB_WORKSPACE", workspace.toString())
                .env("GITHUB_OUTPUT", temp.path("output").toString())
                .env("GITHUB_PATH", temp.path("path").toString())
                .env("GITHUB_STEP_SUMMARY", temp.path("summary").toString())
                .env("RUNNER_TEMP", temp.root().toString());
        expandAll(step.get("env"), context).forEach(bash::env);
        Result result = bash.run();
        temp.read("output")
                .lines()
                .map(line -> line.split("=", 2))
                .forEach(pair -> context.put("steps." + step.get("id") + ".outputs." + pair[0], pair[1]));
        return result;
    }

    private void standIn(String name, String script) {
        temp.write("bin/" + name, "#!/usr/bin/env bash\necho \"" + name + " $*\" >>\"$RUNNER_TEMP/calls\"\n" + script);
        assertThat(temp.path("bin/" + name).toFile().setExecutable(true)).isTrue();
    }

    private static boolean holds(Object condition, Map<String, String> context) {
        if (condition == null) {
            return true;
        }
        Matcher comparison = CONDITION.matcher(condition.toString());
        assertThat(comparison.matches())
                .as("a condition that this runner knows: %s", condition)
                .isTrue();
        return comparison.group(2).equals(context.get(comparison.group(1)));
    }

    private static Map<String, String> expandAll(Object values, Map<String, String> context) {
        Map<String, String> expanded = new HashMap<>();
        ((Map<?, ?>) values).forEach((name, value) -> expanded.put(name.toString(), expand(value, context)));
        return expanded;
    }

    private static String expand(Object text, Map<String, String> context) {
        return EXPRESSION
                .matcher(text.toString())
                .replaceAll(expression -> Matcher.quoteReplacement(context.getOrDefault(expression.group(1), "")));
    }
}
