package io.github.openshell4j.it.design;

import static io.github.openshell4j.it.design.Product.CLASSES;
import static io.github.openshell4j.it.design.Product.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import io.github.openshell4j.it.harness.Page;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The API is what docs/architecture.md lists: its signatures lead to no other code of ours, and to no library. */
class PublicApiTest {
    private static final Pattern ROW = Pattern.compile("^\\| `([\\w.]+)` \\|", Pattern.MULTILINE);
    private static final List<String> LISTED = ROW.matcher(
                    Page.of("docs/architecture.md").text().split("## API", -1)[1])
            .results()
            .map(row -> ROOT + "." + row.group(1))
            .toList();

    @Test
    void everyListedPackageAndTypeExists() {
        assertThat(LISTED).isNotEmpty().allMatch(name -> CLASSES.containPackage(name) || CLASSES.contain(name));
    }

    @Test
    void signaturesHoldOnlyTheApiAndTheJdk() {
        Set<String> leaks = new TreeSet<>();
        for (JavaClass type : CLASSES) {
            if (isApi(type)) {
                signatureTypes(type)
                        .filter(used -> !isApi(used) && !isTheUsersOwn(used, type))
                        .forEach(used -> leaks.add(type.getName() + " exposes " + used.getName()));
            }
        }
        assertThat(leaks).isEmpty();
    }

    private static boolean isApi(JavaClass type) {
        return isVisible(type)
                && type.getEnclosingClass()
                        .map(PublicApiTest::isApi)
                        .orElse(LISTED.contains(type.getPackageName()) || LISTED.contains(type.getName()));
    }

    private static boolean isTheUsersOwn(JavaClass used, JavaClass api) {
        return used.isPrimitive()
                || used.getName().startsWith("java.")
                || (used.getName().startsWith("org.junit.")
                        && api.getPackageName().equals(ROOT + ".junit"));
    }

    private static Stream<JavaClass> signatureTypes(JavaClass type) {
        Stream<JavaType> supertypes = Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream());
        Stream<JavaClass> ofMembers = type.getMembers().stream()
                .filter(PublicApiTest::isVisible)
                .map(JavaMember::getAllInvolvedRawTypes)
                .flatMap(Set::stream);
        return Stream.concat(supertypes.map(JavaType::getAllInvolvedRawTypes).flatMap(Set::stream), ofMembers);
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }
}
