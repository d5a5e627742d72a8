package io.github.openshell4j.processor;

import com.google.auto.service.AutoService;
import io.github.openshell4j.core.declaration.AnnotationForm;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Claims our annotations, about which {@code -Xlint:processing} would otherwise warn. {@link PolicyProcessor} cannot,
 * since it would claim everyone's. Services are listed by name, and this one must come second.
 */
@AutoService(Processor.class)
public final class TypeClaimer extends AbstractProcessor {
    /** For the compiler, which finds the processor as a service. */
    public TypeClaimer() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of(AnnotationForm.PACKAGE + ".*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // they are our own
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return true;
    }
}
