package io.github.openshell4j.core.library;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The name by which applications include or exclude a module. It is the same on every machine. */
public final class LibraryName {
    private static final String POM = "pom.xml";
    private static final String UNNAMED = "unnamed";

    private LibraryName() {}

    /**
     * {@code [libraries] name}; or else the Maven coordinates; or else the package that holds the declarations. A
     * module without declarations needs no name, and gets the empty one.
     */
    public static String of(Path root, Config config, List<Declaration> declarations) {
        if (config.libraries().name().isPresent()) {
            return config.libraries().name().get();
        }
        if (declarations.isEmpty()) {
            return "";
        }
        String coordinates = Files.isRegularFile(root.resolve(POM)) ? coordinates(root.resolve(POM)) : "";
        return coordinates.isEmpty() || coordinates.contains("$") ? commonPackage(declarations) : coordinates;
    }

    /** {@code group:artifact}, or empty. */
    private static String coordinates(Path pom) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        Map<String, String> values = new HashMap<>();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(
                    new ByteArrayInputStream(TextFiles.readBytes(pom, POM, 16 * TextFiles.MIB)));
            List<String> open = new ArrayList<>();
            while (xml.hasNext()) {
                xml.next();
                if (xml.isEndElement()) {
                    open.remove(open.size() - 1);
                } else if (xml.isStartElement()
                        && open.size() <= 2
                        && List.of("groupId", "artifactId").contains(xml.getLocalName())) {
                    values.put(
                            String.join("/", open) + "/" + xml.getLocalName(),
                            xml.getElementText().strip());
                } else if (xml.isStartElement()) {
                    open.add(xml.getLocalName());
                }
            }
        } catch (XMLStreamException notForUsToReport) {
            return "";
        }
        String group = values.getOrDefault("project/groupId", values.getOrDefault("project/parent/groupId", ""));
        String artifact = values.getOrDefault("project/artifactId", "");
        return group.isEmpty() || artifact.isEmpty() ? artifact : group + ":" + artifact;
    }

    private static String commonPackage(List<Declaration> declarations) {
        List<String> common = null;
        for (Declaration declaration : declarations) {
            List<String> path = List.of(declaration.location().file().split("/", -1));
            int main = path.indexOf("main");
            if (main >= 0 && main + 2 < path.size()) {
                List<String> folders = path.subList(main + 2, path.size() - 1);
                int differ = common == null ? -1 : Arrays.mismatch(common.toArray(), folders.toArray());
                common = differ < 0 ? folders : folders.subList(0, differ);
            }
        }
        return common == null || common.isEmpty() ? UNNAMED : String.join(".", common);
    }
}
