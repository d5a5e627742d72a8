package io.github.openshell4j.it.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Page;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** What the jars are called, what they hold, and that each library in them comes with its notice. */
class JarContentsIT {
    private static final String OURS = "io/github/openshell4j/";
    private static final String SHADED = OURS + "processor/shaded/";
    private static final String NOTICES = "META-INF/licenses/";

    /** Where a library's files are in the command's jar, and the name of its notice. */
    private static final Map<String, String> LIBRARIES = Map.ofEntries(
            Map.entry("com/fasterxml/jackson/", "jackson"),
            Map.entry("com/microsoft/z3/", "z3"),
            Map.entry("com/palantir/javapoet/", "javapoet"),
            Map.entry("dk/brics/automaton/", "automaton"),
            Map.entry("lib/[\\w-]+-tree-sitter(-(bash|go|javascript|python|tsx|typescript))?\\.", "tree-sitter"),
            Map.entry("org/apache/commons/(codec|compress|io|lang3)/", "commons"),
            Map.entry("org/eclipse/jgit/", "jgit"),
            Map.entry("org/snakeyaml/", "snakeyaml"),
            Map.entry("org/treesitter/", "tree-sitter"),
            Map.entry("picocli/", "picocli"),
            Map.entry("tools/aqua/turnkey/", "z3"));

    @ParameterizedTest
    @CsvSource({
        "runtime-annotations, annotations",
        "core, core",
        "prover, prover",
        "java-lint, lint",
        "processor, processor",
        "junit-extension, junit",
        "cli, cli"
    })
    void aJarHasItsModuleName(String module, String name) {
        assertThat(descriptor(module).name()).isEqualTo("io.github.openshell4j." + name);
    }

    @ParameterizedTest
    @FieldSource("io.github.openshell4j.it.harness.Jars#MODULES")
    void aJarHasOurLicenceAndNotice(String module) throws IOException {
        for (String file : List.of("LICENSE", "NOTICE")) {
            assertThat(read(Jars.of(module), "META-INF/" + file))
                    .isEqualTo(Page.of(file).text());
        }
    }

    @Test
    void theApplicationGainsOneSmallJarThatNeedsOnlyTheJdk() throws IOException {
        ModuleDescriptor module = descriptor("runtime-annotations");

        assertThat(Files.size(Jars.of("runtime-annotations"))).isLessThan(64 * 1024);
        assertThat(module.isAutomatic()).isFalse();
        assertThat(module.requires())
                .filteredOn(required -> !required.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .extracting(ModuleDescriptor.Requires::name)
                .containsExactly("java.base");
    }

    @Test
    void theProcessorHoldsOnlyItsOwnPackagesAndService() throws IOException {
        assertThat(files(Jars.of("processor")))
                .filteredOn(file -> !file.startsWith(OURS + "processor/") && !file.startsWith(NOTICES))
                .containsExactlyInAnyOrder(
                        "META-INF/LICENSE",
                        "META-INF/MANIFEST.MF",
                        "META-INF/NOTICE",
                        "META-INF/services/javax.annotation.processing.Processor");
        assertThat(Cases.checkout().resolve("processor/dependency-reduced-pom.xml"))
                .content()
                .doesNotContain("<scope>compile", "<scope>runtime");
    }

    @Test
    void theProcessorsLibrariesAreTheseThreeWithTheirNotices() throws IOException {
        List<String> files = files(Jars.of("processor"));

        assertThat(namesIn(SHADED, files)).containsExactly("core", "jackson", "jgit", "lint", "snakeyaml");
        assertThat(namesIn(NOTICES, files)).containsExactly("jackson.txt", "jgit.txt", "snakeyaml.txt");
    }

    @Test
    void everyForeignFileInTheCommandHasANoticeAndEveryNoticeItsFiles() throws IOException {
        List<String> files = files(Jars.of("cli"));
        List<String> own = List.of("META-INF/LICENSE", "META-INF/MANIFEST.MF", "META-INF/NOTICE");

        Set<String> needed = files.stream()
                .filter(file -> !file.startsWith(OURS) && !file.startsWith(NOTICES) && !own.contains(file))
                .map(JarContentsIT::noticeFor)
                .collect(Collectors.toSet());

        assertThat(namesIn(NOTICES, files)).containsExactlyInAnyOrderElementsOf(needed);
    }

    /** Jackson bundles other projects' code, and which changes between its releases. */
    @Test
    void jacksonsNoticeHoldsAllThatItsJarDoes() throws IOException, URISyntaxException {
        Path jackson = Path.of(JsonFactory.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> notices = files(jackson).stream()
                .filter(file -> file.endsWith("-LICENSE") || file.endsWith("/NOTICE"))
                .toList();

        assertThat(notices).isNotEmpty();
        for (String notice : notices) {
            assertThat(read(Jars.of("processor"), NOTICES + "jackson.txt"))
                    .containsIgnoringWhitespaces(read(jackson, notice));
        }
    }

    private static String noticeFor(String file) {
        return LIBRARIES.entrySet().stream()
                .filter(library -> file.matches(library.getKey() + ".*"))
                .map(library -> library.getValue() + ".txt")
                .findFirst()
                .orElse("one in licenses/ for " + file);
    }

    /** The files and folders directly in {@code folder}. */
    private static SortedSet<String> namesIn(String folder, List<String> files) {
        return files.stream()
                .filter(file -> file.startsWith(folder))
                .map(file -> file.substring(folder.length()).split("/", -1)[0])
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static ModuleDescriptor descriptor(String module) {
        return ModuleFinder.of(Jars.of(module)).findAll().iterator().next().descriptor();
    }

    private static List<String> files(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    private static String read(Path jar, String file) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.getEntry(file)).as("%s in %s", file, jar).isNotNull();
            return new String(zip.getInputStream(zip.getEntry(file)).readAllBytes(), UTF_8);
        }
    }
}
