package io.github.openshell4j.it.bench;

import io.github.openshell4j.it.harness.ConsumerProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Seeded source files of about 100 lines. One in twenty declares a host, and calls it. */
enum Sources {
    JAVA("src/main/java", "java", "//", """
            package FOLDER;

            class NAME {
            BODY}
            """, """
                /** Returns the NOUN with its VERB mark. */
                static String NAME(String NOUN, int limit) {
                    String text = NOUN.strip() + " to VERB";
                    return text.length() > limit ? text.substring(0, limit) : text;
                }
            """, """
                static Object fetch() throws java.io.IOException {
                    return java.net.URI.create("ADDRESS").toURL().openStream();
                }
            """),
    TYPESCRIPT("web", "ts", "//", "BODY", """
            /** Returns the NOUN with its VERB mark. */
            export function NAME(NOUN: string, limit: number): string {
              const text = `${NOUN.trim()} to VERB`;
              return text.length > limit ? text.slice(0, limit) : text;
            }
            """, """
            export const load = () => fetch("ADDRESS");
            """),
    PYTHON("tools", "py", "#", "import requests\nBODY", """
            def NAME(NOUN, limit):
                \"""Returns the NOUN with its VERB mark.\"""
                text = f"{NOUN.strip()} to VERB"
                return text[:limit] if len(text) > limit else text

            """, """
            requests.get("ADDRESS")
            """);

    static final int FILES_PER_GRANT = 20;

    private static final List<String> NOUNS = List.of("order invoice ticket branch report window cursor".split(" "));
    private static final List<String> VERBS = List.of("open merge close share render observe publish".split(" "));

    private final String folder;
    private final String extension;
    private final String leader;
    private final String frame;
    private final String function;
    private final String call;

    Sources(String folder, String extension, String leader, String frame, String function, String call) {
        this.folder = folder;
        this.extension = extension;
        this.leader = leader;
        this.frame = frame;
        this.function = function;
        this.call = call;
    }

    /** A project in all these languages, with a host for each grant. */
    static ConsumerProject project(Path root, int files) {
        ConsumerProject project = new ConsumerProject(root)
                .write(".gitignore", "target/\nnode_modules/\n*.log\n")
                .write("openshell-annotate.toml", """
                        [languages]
                        java = "/opt/java/openjdk/bin/java"
                        javascript = "/usr/local/bin/node"
                        python = "/usr/local/bin/python3.12"
                        """);
        for (int i = 0; i < files; i++) {
            values()[i % values().length].write(project, i, "svc" + i + ".acme.dev");
        }
        return project;
    }

    void write(ConsumerProject project, int index, String host) {
        Random random = new Random(index);
        StringBuilder body = new StringBuilder();
        if (index % FILES_PER_GRANT == 0) {
            String path = "/repos/r" + index;
            body.append(leader + " @openshell egress " + host + ":443 allow=GET:" + path + "/** reason=\"look up\"\n")
                    .append(call.replace("ADDRESS", "https://" + host + path + "/items"));
        }
        for (int i = 0; i < 20; i++) {
            String verb = VERBS.get(random.nextInt(VERBS.size()));
            body.append(function.replace("NAME", verb + i)
                    .replace("VERB", verb)
                    .replace("NOUN", NOUNS.get(random.nextInt(NOUNS.size()))));
        }
        String name = "File" + index;
        String group = "part" + index / 60;
        project.write(
                folder + "/" + group + "/" + name + "." + extension,
                frame.replace("FOLDER", group).replace("NAME", name).replace("BODY", body));
    }
}
