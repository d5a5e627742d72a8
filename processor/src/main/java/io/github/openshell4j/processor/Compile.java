package io.github.openshell4j.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.annotation.ClassPath;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.project.ClassOutput;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.ProjectBuilder;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.lint.CompilerLint;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The processor's work in one compile: find the module, tell tests from main sources, generate and write. */
final class Compile {
    private final ProcessingEnvironment environment;
    private final @Nullable Javac javac;
    private final Set<String> compiledTypes;
    private final Reporter reporter;
    private final Options options;
    private final Output output;
    private final Optional<ClassOutput> convention;
    private final List<Unit> onDisk = new ArrayList<>();
    private final List<Unit> inMemory = new ArrayList<>();
    private @Nullable HeadStart headStart;

    Compile(ProcessingEnvironment environment, @Nullable Javac javac, Set<String> compiledTypes, Reporter reporter) {
        this.environment = environment;
        this.javac = javac;
        this.compiledTypes = compiledTypes;
        this.reporter = reporter;
        options = Options.of(environment.getOptions());
        output = new Output(environment.getFiler());
        Optional<Path> classes = output.directory();
        convention = classes.isEmpty() ? Optional.empty() : ClassOutput.of(classes.get());
    }

    /** The first round, which starts on the main sources of a standard layout. */
    void startAhead(RoundEnvironment round, Javac javac) {
        if (convention.isEmpty() || !convention.get().isMain()) {
            return;
        }
        Optional<Unit> sample = javac.anyUnitOf(round);
        if (sample.isPresent()) {
            Path root = root().orElseThrow();
            headStart = HeadStart.on(
                    Project.at(root).javaRoots(options.sourcesFrom(root)),
                    sample.get().encoding());
        }
    }

    /** The last round. */
    void run() {
        for (Unit unit : javac == null ? List.<Unit>of() : javac.units()) {
            (unit.path().isPresent() ? onDisk : inMemory).add(unit);
        }
        boolean isTestOutput = convention.isPresent() && !convention.get().isMain();
        if (output.directory().orElse(Path.of("")).endsWith("target/test-classes")) {
            reportUnselectedTests();
        }
        if (isTestOutput && options.sources().isEmpty() && compilesOnlyStandardTests()) {
            return;
        }
        Optional<Path> root = root();
        Path directory = root.orElse(Path.of(""));
        Charset encoding = onDisk.isEmpty() ? UTF_8 : onDisk.get(0).encoding();
        List<Path> javaRoots = options.sourcesFrom(directory);
        ClassPath constants = new CompilerClassPath(environment.getElementUtils());
        ProjectBuilder builder = Project.at(directory)
                .javaRoots(javaRoots)
                .encoding(encoding)
                .constants(constants)
                .files(filesInMemory());
        Optional<Project> started = headStart == null ? Optional.empty() : headStart.finish(constants, encoding);
        Project project = started.isPresent() && inMemory.isEmpty()
                ? started.get()
                : (root.isPresent() ? builder : builder.inMemoryOnly()).open();
        CompiledFiles compiled = new CompiledFiles(project, onDisk, inMemory);
        reporter.pointInto(compiled.all());
        if (isTestOutput && (project.javaRoots().isEmpty() || !compiled.anyIsScanned())) {
            reporter.report(compiled.testsThatWouldGrant());
        } else if (convention.isPresent() || isMain(project, compiled)) {
            generate(project, compiled, record(project, javaRoots, encoding));
            if (root.isPresent() && !javaRoots.isEmpty()) {
                compareWithCommandLine(project, builder.javaRoots(List.of()).open());
            }
        }
    }

    private void generate(Project project, CompiledFiles compiled, BuildRecord record) {
        Generation generation = project.generateWithoutLibraries();
        List<Diagnostic> unscanned = compiled.declarationsThatWereNotScanned(convention.isEmpty());
        reporter.report(generation.diagnostics());
        reporter.report(unscanned);
        if (generation.hasErrors() || !unscanned.isEmpty()) {
            return;
        }
        output.write(project, generation, record);
        if (javac != null) {
            javac.task.addTaskListener(new CrossCheck(javac, compiled.scanned(), project.scan(), reporter));
            CompilerLint.start(javac.environment, project, generation);
        } else if (project.config().lint().level() != Config.LintLevel.OFF) {
            reporter.report(List.of(Diagnostic.info(
                            ProcessorTag.LINT_UNAVAILABLE,
                            Reporter.NOWHERE,
                            "this compiler is not javac: the policy is complete, but undeclared access is not looked for")
                    .withHelp("run `openshell4j lint`, or set `[lint] level = \"off\"`")));
        }
    }

    private void reportUnselectedTests() {
        Elements elements = environment.getElementUtils();
        if (elements.getTypeElement(UnselectedTests.VERIFY_POLICY) == null) {
            return;
        }
        Set<String> names = new TreeSet<>(compiledTypes);
        for (Unit unit : onDisk) {
            names.addAll(unit.typeNames());
        }
        List<TypeElement> types = new ArrayList<>();
        for (String name : names) {
            TypeElement type = elements.getTypeElement(name);
            if (type != null) {
                types.add(type);
            }
        }
        reporter.report(UnselectedTests.among(types));
    }

    /** The command line sees the config but no compiler option. */
    private void compareWithCommandLine(Project project, Project withoutOption) {
        if (!project.scan().directives().equals(withoutOption.scan().directives())) {
            reporter.report(List.of(Diagnostic.info(
                            ProcessorTag.SOURCES_NOT_SHARED,
                            Reporter.NOWHERE,
                            "the `openshell4j` command does not see `-A" + Options.SOURCES
                                    + "`, and would read other declarations")
                    .withHelp("under `[scan]` in " + Config.FILE_NAME + ", set `sources = [\""
                            + String.join("\", \"", shown(project, project.javaRoots())) + "\"]`")));
        }
    }

    private static List<String> shown(Project project, List<Path> directories) {
        List<String> names = new ArrayList<>();
        for (Path directory : directories) {
            names.add(project.shownAs(directory));
        }
        return names;
    }

    private boolean compilesOnlyStandardTests() {
        Path tests = convention.orElseThrow().root().resolve("src/test");
        for (Unit unit : onDisk) {
            if (!unit.path().orElseThrow().startsWith(tests)) {
                return false;
            }
        }
        return true;
    }

    /** The module's directory; none if all sources are in memory and no option names one. */
    private Optional<Path> root() {
        if (options.root().isPresent() || convention.isPresent()) {
            return options.root().isPresent()
                    ? options.root()
                    : Optional.of(convention.orElseThrow().root());
        }
        Set<Path> sourceRoots = new HashSet<>();
        for (Unit unit : onDisk) {
            sourceRoots.add(unit.sourceRoot());
        }
        for (Path source : options.sources()) {
            if (source.isAbsolute()) {
                sourceRoots.add(source.normalize());
            }
        }
        if (!sourceRoots.isEmpty() || !inMemory.isEmpty()) {
            return sourceRoots.isEmpty() ? Optional.empty() : Optional.of(Roots.ofSources(sourceRoots));
        }
        // Another compiler does not tell where its sources are. A guess is checked against the types it compiles.
        Path workingDirectory = Path.of("").toAbsolutePath();
        Path guess = Roots.moduleAbove(output.directory().orElse(workingDirectory));
        guess = guess != null ? guess : Roots.moduleAbove(workingDirectory);
        if (guess == null || compiledTypes.isEmpty()) {
            throw unknownRoot();
        }
        return Optional.of(guess);
    }

    private boolean isMain(Project project, CompiledFiles compiled) {
        if (javac != null || compiledTypes.isEmpty()) {
            return compiled.anyIsScanned() || !compiled.anyIsTest();
        }
        Set<String> fileNames = new HashSet<>();
        for (String type : compiledTypes) {
            fileNames.add(type.substring(type.lastIndexOf('.') + 1) + ".java");
        }
        for (SourceFile file : project.files()) {
            if (fileNames.contains(String.valueOf(file.path().getFileName()))) {
                return true;
            }
        }
        if (options.root().isEmpty() && options.sources().isEmpty()) {
            throw unknownRoot();
        }
        return false;
    }

    private List<SourceFile> filesInMemory() {
        List<SourceFile> files = new ArrayList<>();
        for (Unit unit : inMemory) {
            files.add(SourceFile.inMemory(Path.of(""), unit.nameInMemory(), Language.JAVA, unit.text()));
        }
        return files;
    }

    private BuildRecord record(Project project, List<Path> javaRoots, Charset encoding) {
        Path classes = output.directory().orElse(project.root());
        Path root = Objects.equals(classes.getRoot(), project.root().getRoot())
                ? classes.relativize(project.root())
                : project.root();
        return new BuildRecord(TextFiles.slashed(root), shown(project, javaRoots), encoding);
    }

    private static InvalidInputException unknownRoot() {
        return new InvalidInputException(Diagnostic.error(
                        ProcessorTag.UNKNOWN_ROOT, Reporter.NOWHERE, "cannot tell which module is being compiled")
                .withHelp("pass `-A" + Options.ROOT + "=DIR`, the directory of its " + Config.FILE_NAME));
    }
}
