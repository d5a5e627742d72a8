package io.github.openshell4j.it.logs;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.Jars;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A log in which no two paths and no two denied hosts are alike, and a project to compare it with. */
public enum Workload {
    SHORTHAND(
            "[1794100000.274] [sandbox] [OCSF ] [ocsf] NET:OPEN [MED] ACTION /opt/java/bin/java(58) -> HOST:443"
                    + " [policy:llm_acme_dev engine:opa]",
            "[1794100000.411] [sandbox] [OCSF ] [ocsf] HTTP:GET [MED] ACTION GET http://HOST:443PATH"
                    + " [policy:llm_acme_dev engine:l7] [reason:L7_REQUEST GET HOST:443PATH reason=]"),
    OCSF(
            record(4001, "opa", "\"actor\":{\"process\":{\"name\":\"/opt/java/bin/java\",\"pid\":58}}"),
            record(4002, "l7", """
                    "http_request":{"http_method":"GET","url":{"scheme":"https","hostname":"HOST","path":"PATH","port":443}}"""));

    public static final String LOG = "run.log";

    private final String connection;
    private final String request;

    Workload(String connection, String request) {
        this.connection = connection;
        this.request = request;
    }

    /** As long as a real record, most of which is of no use to the command. */
    private static String record(int classId, String engine, String subject) {
        return """
                {"class_uid":%d,"class_name":"Network Activity","category_uid":4,"category_name":"Network Activity",\
                "activity_id":1,"activity_name":"Open","type_uid":400101,"type_name":"Network Activity: Open",\
                "time":1794100000274,"severity_id":1,"severity":"Informational","status_id":1,"status":"Success",\
                "message":"CONNECT_L7 HOST:443","metadata":{"version":"1.8.0","product":{"name":"OpenShell Sandbox Supervisor",\
                "vendor_name":"OpenShell","version":"0.1.7"},"profiles":["security_control","network_proxy","container","host"],\
                "uid":"00000000-0000-4000-8000-000000000002"},"device":{"hostname":"sandbox","type_id":99,"type":"Sandbox",\
                "os":{"name":"Linux","type_id":200,"type":"Linux"}},"container":{"name":"agent",\
                "uid":"00000000-0000-4000-8000-000000000900"},"dst_endpoint":{"domain":"HOST","port":443},%s,\
                "firewall_rule":{"name":"llm_acme_dev","type":"%s"},"action":"ACTION","disposition_id":1,"disposition":"Allowed"}\
                """.formatted(classId, subject, engine);
    }

    /** Half of the lines are denials. */
    public void write(Path root, int lines) throws IOException {
        Files.writeString(
                root.resolve("Agent.java"),
                "// @openshell egress llm.acme.dev:443 allow=GET:/v1/models/** bin=/opt/java/bin/java reason=models\n");
        try (Writer log = Files.newBufferedWriter(root.resolve(LOG))) {
            for (int i = 0; i < lines; i += 4) {
                log.write(line(connection, "ALLOWED", "llm.acme.dev", ""));
                log.write(line(request, "ALLOWED", "llm.acme.dev", "/v1/models/" + i));
                log.write(line(request, "DENIED", "llm.acme.dev", "/v1/files/" + i));
                log.write(line(connection, "DENIED", "h" + i + ".acme.dev", ""));
            }
        }
    }

    private static String line(String form, String action, String host, String path) {
        return form.replace("ACTION", action).replace("HOST", host).replace("PATH", path) + "\n";
    }

    /** {@code diff-logs} on the log, in a JVM with its default compilers and a heap of this size. */
    public static Command command(Path root, int heapMegabytes) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Jars.of("cli").toString();
        return Command.of(root, java, "-Xmx" + heapMegabytes + "m", "-jar", jar, "diff-logs", "--json", LOG);
    }
}
