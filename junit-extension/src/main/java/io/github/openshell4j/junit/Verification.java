package io.github.openshell4j.junit;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.opentest4j.AssertionFailedError;

/** One run of {@link VerifyPolicy}: the maximum first, since no update may get past it, and then the committed files. */
final class Verification {
    private final VerifyPolicy annotation;
    private final CompiledModule module;
    private final CommittedFiles committed;

    private Verification(VerifyPolicy annotation, CompiledModule module) {
        this.annotation = annotation;
        this.module = module;
        this.committed = new CommittedFiles(module, annotation.policy(), annotation.providers());
    }

    static void run(VerifyPolicy annotation, Settings settings, Supplier<CompiledModule> module) {
        try {
            boolean update = settings.update();
            new Verification(annotation, module.get()).run(update);
        } catch (InvalidInputException e) {
            throw withoutTrace(new AssertionFailedError(e.getMessage()));
        } catch (AssertionFailedError e) {
            throw withoutTrace(e);
        } catch (ExtensionConfigurationException e) {
            throw withoutTrace(e);
        }
    }

    /** No frame is the user's, so a trace would only push the message off the screen. */
    private static <T extends Throwable> T withoutTrace(T failure) {
        failure.setStackTrace(new StackTraceElement[0]);
        return failure;
    }

    private void run(boolean update) {
        refuseToCommitOver(annotation.maximum(), "the maximum");
        refuseToCommitOver(module.config().policy().base().orElse(""), "the base policy");
        module.lostDeclarations().forEach(System.out::println);
        MaximumCheck maximum = MaximumCheck.run(annotation, module);
        if (update && maximum.failures().isEmpty()) {
            committed.update().forEach(System.out::println);
        } else {
            check(maximum.failures(), update);
        }
        maximum.notes().forEach(System.out::println);
    }

    private void check(List<String> pastMaximum, boolean update) {
        List<CommittedFiles.Difference> differences = committed.differences();
        List<String> report = new ArrayList<>(pastMaximum);
        differences.forEach(difference -> report.add(difference.report()));
        if (report.isEmpty()) {
            return;
        }
        String advice = pastMaximum.isEmpty()
                ? "\nto accept: " + module.build().acceptCommand()
                : update ? "\nnothing was updated: `" + Settings.UPDATE + "` accepts only what passes the maximum" : "";
        String message = String.join("\n\n", report) + advice;
        throw differences.isEmpty()
                ? new AssertionFailedError(message)
                : new AssertionFailedError(
                        message,
                        differences.get(0).committed(),
                        differences.get(0).generated());
    }

    private void refuseToCommitOver(String file, String role) {
        if (!file.isEmpty() && committed.includes(module.resolve(file))) {
            throw new ExtensionConfigurationException("`" + file + "` cannot be both " + role
                    + " and a file that is generated: give the generated file another name");
        }
    }
}
