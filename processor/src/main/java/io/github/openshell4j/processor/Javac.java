package io.github.openshell4j.processor;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** What only javac offers: the files being compiled, and messages at any place in them. */
final class Javac {
    final ProcessingEnvironment environment;
    final JavacTask task;
    final Trees trees;

    private final Map<JavaFileObject, CompilationUnitTree> entered = new LinkedHashMap<>();

    Javac(ProcessingEnvironment environment) {
        this.environment = environment;
        task = JavacTask.instance(environment);
        trees = Trees.instance(environment);
        // Every file is entered anew before the last round. A round's root elements would miss the files that
        // declare no type, and all files when Lombok has taken the first round for itself.
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.ENTER) {
                    entered.put(event.getSourceFile(), event.getCompilationUnit());
                }
            }
        });
    }

    List<Unit> units() {
        List<Unit> units = new ArrayList<>();
        for (CompilationUnitTree tree : List.copyOf(entered.values())) {
            units.add(Unit.of(tree));
        }
        return units;
    }

    /** One of the files that are new in this round. */
    Optional<Unit> anyUnitOf(RoundEnvironment round) {
        for (Element root : round.getRootElements()) {
            TreePath path = trees.getPath(root);
            if (path != null) {
                return Optional.of(Unit.of(path.getCompilationUnit()));
            }
        }
        return Optional.empty();
    }

    /**
     * A tree that starts at each offset. javac reports only at trees and a comment is none, but it takes nothing from
     * a tree except its position, so an empty declaration at the same offset of another text serves.
     */
    static Map<Integer, Tree> markers(SortedSet<Integer> offsets) {
        StringBuilder text = new StringBuilder();
        for (int offset : offsets) {
            text.append(" ".repeat(offset - text.length())).append(';');
        }
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///M.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text + "class M {}";
            }
        };
        JavacTask parser = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-proc:none"), null, List.of(file));
        try {
            List<? extends Tree> declarations = parser.parse().iterator().next().getTypeDecls();
            Map<Integer, Tree> markers = new HashMap<>();
            Iterator<? extends Tree> next = declarations.iterator();
            for (int offset : offsets) {
                markers.put(offset, next.next());
            }
            return markers;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
