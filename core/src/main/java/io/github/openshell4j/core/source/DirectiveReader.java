package io.github.openshell4j.core.source;

import io.github.openshell4j.core.annotation.AnnotationReader;
import io.github.openshell4j.core.annotation.ClassPath;
import io.github.openshell4j.core.annotation.JavaSource;
import io.github.openshell4j.core.declaration.AnnotationForm;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveParser;
import io.github.openshell4j.core.declaration.WrappedDirective;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.lexer.Comments;
import io.github.openshell4j.core.lexer.JavaTokens;
import io.github.openshell4j.core.lexer.Lines;
import io.github.openshell4j.core.lexer.Syntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the directives that comments and annotations spell in the files of one project. It is for one thread. */
public final class DirectiveReader {
    private static final Comparator<Directive> BY_LOCATION = new Comparator<>() {
        @Override
        public int compare(Directive left, Directive right) {
            return left.location().compareTo(right.location());
        }
    };

    private static final int MAX_DIRECTIVES = 20_000;
    private static final Set<String> OTHER_JVM_LANGUAGES = Set.of("kt", "kts", "scala", "groovy");

    private final List<SourceFile> files;
    private final ClassPath classPath;
    private final Set<String> mayBeAnnotated = new HashSet<>();
    private @Nullable AnnotationReader annotations;

    /** Prepares to read {@code files}, whose Java classes also supply the constants of annotations. */
    public DirectiveReader(List<SourceFile> files, ClassPath classPath) {
        this.files = files;
        this.classPath = classPath;
    }

    /**
     * The directives of all files, by file and line, without those that have an error.
     *
     * @throws InvalidInputException with an error for each file that cannot be read
     */
    public List<Directive> readAll(Diagnostics diagnostics) {
        List<Directive> directives = new ArrayList<>();
        Diagnostics unreadable = new Diagnostics();
        byte[] buffer = new byte[SourceFile.BUFFER_BYTES];
        try (SearchAhead ahead = new SearchAhead()) {
            for (SourceFile file : files) {
                ahead.add(file);
            }
            for (SourceFile file : files) {
                try {
                    if (file.mayDeclare(buffer)) {
                        directives.addAll(read(file, diagnostics));
                    }
                } catch (InvalidInputException e) {
                    unreadable.addAll(e.errors());
                }
            }
        }
        unreadable.throwIfErrors();
        return directives;
    }

    /** The directives of one file, which need not be one of the project's. */
    public List<Directive> read(SourceFile file, Diagnostics diagnostics) {
        String text = file.text();
        noteMisspeltMarker(file, text, diagnostics);
        List<Directive> found = comments(file, text, diagnostics);
        if (file.language().syntax() == Syntax.JAVA && AnnotationReader.mayBeAnnotated(text)) {
            mayBeAnnotated.add(file.shownAs());
            found.addAll(annotations().read(file, diagnostics));
            found.sort(BY_LOCATION);
        } else if (OTHER_JVM_LANGUAGES.contains(file.language().key())) {
            refuseAnnotations(file, text, diagnostics);
        }
        List<Directive> directives = new ArrayList<>();
        for (Directive directive : found) {
            if (isDecoded(directive, file, diagnostics)) {
                directives.add(directive);
            }
        }
        return directives;
    }

    /** The names of the Java files read so far that spell out our package. No other can hold our annotations. */
    public Set<String> filesThatMayBeAnnotated() {
        return Set.copyOf(mayBeAnnotated);
    }

    private static List<Directive> comments(SourceFile file, String text, Diagnostics diagnostics) {
        List<Directive> directives = new ArrayList<>();
        boolean isJava = file.language().syntax() == Syntax.JAVA;
        if (!text.contains(DirectiveParser.MARKER) && !(isJava && JavaTokens.mentions(text, DirectiveParser.MARKER))) {
            return directives;
        }
        Comments comments = file.language().syntax().comments(text, DirectiveParser.MARKER);
        Lines lines = new Lines(text);
        if (comments.fault().isPresent()) {
            // The mistake may lie before the place where it showed, so none of the comments can be trusted.
            Comments.Fault fault = comments.fault().get();
            diagnostics.add(Diagnostic.error(
                            SourceTag.UNREADABLE_SOURCE, lines.locate(file.shownAs(), fault.offset()), fault.cause())
                    .withHelp(
                            file.language().syntax() == Syntax.SIDECAR
                                    ? "write a directive as `# @openshell ...`"
                                    : "if the code is valid, move its directives to `" + file.shownAs()
                                            + Language.SIDECAR + "`"));
            return directives;
        }
        if (comments.lines().size() > MAX_DIRECTIVES) {
            diagnostics.add(Diagnostic.error(
                    IoTag.FILE_TOO_LARGE,
                    lines.locate(
                            file.shownAs(), comments.lines().get(MAX_DIRECTIVES).offset()),
                    "the file holds more directives than the limit of " + MAX_DIRECTIVES));
            return directives;
        }
        noteLookalike(file, text, comments, lines, diagnostics);
        for (Comments.Line line : comments.lines()) {
            if (DirectiveParser.isDirective(line.text())) {
                Location location = lines.locate(file.shownAs(), line.offset());
                Optional<Directive> directive = DirectiveParser.parse(
                        line.text(), location, file.language().key(), diagnostics);
                List<String> below = comments.below().get(line.offset());
                if (directive.isPresent()
                        && (below == null || WrappedDirective.check(directive.get(), below, diagnostics))) {
                    directives.add(directive.get());
                }
            }
        }
        return directives;
    }

    /** These languages compile our annotations, which would then look like declarations and grant nothing. */
    private static void refuseAnnotations(SourceFile file, String text, Diagnostics diagnostics) {
        Matcher use = Pattern.compile("(?m)(^import +|@)" + Pattern.quote(AnnotationForm.PACKAGE + "."))
                .matcher(text);
        if (file.language().syntax() != Syntax.SIDECAR && use.find()) {
            diagnostics.add(Diagnostic.error(
                            SourceTag.UNREAD_ANNOTATION,
                            new Lines(text).locate(file.shownAs(), use.start()),
                            "annotations are read in Java only, so those of this file would grant nothing")
                    .withHelp("declare the access in `// " + DirectiveParser.MARKER + "` comments, and remove this"));
        }
    }

    /** A docstring or heredoc is easy to mistake for a comment. In Java, which is lexed exactly, only {@code ///} is. */
    private static void noteLookalike(
            SourceFile file, String text, Comments comments, Lines lines, Diagnostics diagnostics) {
        boolean isJava = file.language().syntax() == Syntax.JAVA;
        Set<Integer> inComments = new HashSet<>();
        for (Comments.Line line : comments.lines()) {
            inComments.add(line.offset());
        }
        for (int offset : Lookalikes.in(text)) {
            if (!inComments.contains(offset) && (!isJava || Lookalikes.followsThreeSlashes(text, offset))) {
                diagnostics.add(Diagnostic.info(
                                SourceTag.UNSCANNED_DECLARATION,
                                lines.locate(file.shownAs(), offset),
                                "this line looks like a directive, but is none and grants nothing")
                        .withHelp("if it is meant as one, start it with `"
                                + file.language().leader() + " " + DirectiveParser.MARKER
                                + "`, outside any string or heredoc"));
                return;
            }
        }
    }

    private static void noteMisspeltMarker(SourceFile file, String text, Diagnostics diagnostics) {
        int offset = Lookalikes.firstMisspelt(text);
        if (offset >= 0) {
            diagnostics.add(Diagnostic.info(
                            SourceTag.UNSCANNED_DECLARATION,
                            new Lines(text).locate(file.shownAs(), offset),
                            "this marker is misspelt, so the line grants nothing")
                    .withHelp("write `" + DirectiveParser.MARKER + "` in lower case, with a space after it"));
        }
    }

    private static boolean isDecoded(Directive directive, SourceFile file, Diagnostics diagnostics) {
        if ((directive.words().toString() + directive.attributes()).indexOf('\uFFFD') < 0) {
            return true;
        }
        diagnostics.add(Diagnostic.error(
                        IoTag.WRONG_ENCODING,
                        directive.location(),
                        "this declaration holds bytes that are not " + file.encoding())
                .withHelp(
                        file.language().syntax() == Syntax.JAVA ? JavaSource.ENCODING_HELP : "save the file as UTF-8"));
        return false;
    }

    private AnnotationReader annotations() {
        if (annotations == null) {
            List<SourceFile> javaFiles = new ArrayList<>();
            for (SourceFile file : files) {
                if (file.language().syntax() == Syntax.JAVA) {
                    javaFiles.add(file);
                }
            }
            annotations = new AnnotationReader(javaFiles, classPath);
        }
        return annotations;
    }
}
