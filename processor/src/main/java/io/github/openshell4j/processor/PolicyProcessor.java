package io.github.openshell4j.processor;

import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code META-INF/openshell/policy.yaml} and its companions. It reads the module's files itself, so the result
 * does not depend on which of them the compiler was given.
 */
@AutoService(Processor.class)
public final class PolicyProcessor extends AbstractProcessor {
    private final Set<String> compiledTypes = new HashSet<>();
    private @Nullable Javac javac;
    private @Nullable Reporter reporter;
    private @Nullable Compile compile;

    /** For the compiler, which finds the processor as a service. */
    public PolicyProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("*"); // comments declare too, so we must run where there is no annotation at all
    }

    @Override
    public Set<String> getSupportedOptions() {
        return Set.of(Options.ROOT, Options.SOURCES);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        ProcessingEnvironment own = Environments.unwrapJavac(environment);
        javac = own == null ? null : new Javac(own);
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (Element root : round.getRootElements()) {
            if (root instanceof TypeElement type) {
                compiledTypes.add(type.getQualifiedName().toString());
            }
        }
        if (reporter == null) {
            reporter = new Reporter(processingEnv.getMessager(), javac);
        }
        try {
            if (round.processingOver()) {
                compile(reporter).run();
            } else if (javac != null && compile == null) {
                compile(reporter).startAhead(round, javac);
            }
        } catch (RuntimeException e) {
            if (round.processingOver()) { // which meets the faults of earlier rounds again
                reporter.fail(e);
            }
        }
        return false;
    }

    private Compile compile(Reporter reporter) {
        if (compile == null) {
            compile = new Compile(processingEnv, javac, compiledTypes, reporter);
        }
        return compile;
    }
}
