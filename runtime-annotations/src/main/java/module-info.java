/** What ships inside an application that runs in an OpenShell sandbox. */
module io.github.openshell4j.annotations {
    requires static org.jspecify;

    exports io.github.openshell4j.annotations;
    exports io.github.openshell4j.runtime;
}
