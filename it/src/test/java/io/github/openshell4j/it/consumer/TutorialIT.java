package io.github.openshell4j.it.consumer;

import static io.github.openshell4j.it.consumer.Shop.BILLING;
import static io.github.openshell4j.it.consumer.Shop.GENERATED;
import static io.github.openshell4j.it.consumer.Shop.MAXIMUM;
import static io.github.openshell4j.it.consumer.Shop.POLICY;
import static io.github.openshell4j.it.consumer.Shop.PROVED;
import static io.github.openshell4j.it.consumer.Shop.RELEASES;
import static io.github.openshell4j.it.consumer.Shop.TUTORIAL;
import static io.github.openshell4j.it.consumer.Shop.assertVerified;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The main job, step by step as the tutorial tells it, with the tutorial's commands and output. */
class TutorialIT {

    @Test
    void fromAnEmptyProjectToDriftAndACounterexample(@TempDir Path folder) {
        ConsumerProject shop = Shop.in(folder.resolve("my shop"));
        List<String> commands = TUTORIAL.snippets("sh");
        assertThat(commands).hasSize(2);
        String check = commands.get(0);
        String accept = commands.get(1);

        assertThat(run(shop, check).assertFailedWith(output("does not exist")).output())
                .doesNotContain("\tat ");
        assertThat(shop.path(POLICY)).doesNotExist();

        assertThat(run(shop, accept).assertSucceeded().output()).contains(output("wrote"));
        String committed = shop.read(POLICY);
        assertThat(committed).isEqualTo(shop.read(GENERATED)).contains("take payments (" + BILLING + ":7)");

        shop.write(BILLING, "\n".repeat(10) + shop.read(BILLING));
        assertThat(assertVerified(run(shop, check)).output())
                .containsOnlyOnce(PROVED)
                .contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(shop.read(GENERATED)).contains(BILLING + ":17");

        shop.write(RELEASES, TUTORIAL.snippet("java", "class Releases"));
        run(shop, check + " -Dtest=SandboxPolicyTest").assertFailedWith(output("differs from the code"));

        shop.write("src/main/java/shop/Crashes.java", TUTORIAL.snippet("java", "class Crashes"));
        run(shop, accept).assertFailedWith(output("exceeds"), "nothing was updated");
        assertThat(shop.read(POLICY)).isEqualTo(committed);
        assertThat(shop.read(MAXIMUM)).isEqualTo(TUTORIAL.snippet("yaml", "network_policies"));
    }

    private static Result run(ConsumerProject shop, String command) {
        assertThat(command).startsWith("mvn ");
        return shop.maven(command.substring("mvn ".length()).strip().split("\\s+"));
    }

    private static String output(String marker) {
        return TUTORIAL.snippet("text", marker).strip();
    }
}
