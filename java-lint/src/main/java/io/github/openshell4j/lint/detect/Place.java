package io.github.openshell4j.lint.detect;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Observation;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an expression begins, and what stands around it.
 *
 * @param tree its first token, at which javac can print a message even after it has rewritten the class
 */
public record Place(
        CompilationUnitTree unit, Tree tree, Location location, int statementLine, List<Integer> annotations) {

    static Place of(TreePath path, String file, SourcePositions positions) {
        CompilationUnitTree unit = path.getCompilationUnit();
        LineMap lines = unit.getLineMap();
        Tree first = firstToken(path.getLeaf());
        long start = Math.max(0, positions.getStartPosition(unit, first));
        int line = (int) lines.getLineNumber(start);
        int statementLine = 0;
        List<Integer> annotations = new ArrayList<>();
        for (Tree outer : path) {
            if (statementLine == 0 && outer instanceof StatementTree) {
                statementLine = (int) lines.getLineNumber(Math.max(0, positions.getStartPosition(unit, outer)));
            }
            for (AnnotationTree annotation : annotationsOn(outer)) {
                long from = positions.getStartPosition(unit, annotation);
                long to = Math.max(from, positions.getEndPosition(unit, annotation));
                // All of its lines, since a container holds annotations on lines of their own.
                for (long at = lines.getLineNumber(Math.max(0, from));
                        from >= 0 && at <= lines.getLineNumber(to);
                        at++) {
                    annotations.add((int) at);
                }
            }
        }
        Location location = new Location(file, line, (int) (start - lines.getStartPosition(line)) + 1);
        return new Place(unit, first, location, statementLine == 0 ? line : statementLine, annotations);
    }

    Observation observe(String via, Activity activity) {
        return new Observation(location, Directive.JAVA, via, activity, statementLine, annotations);
    }

    private static Tree firstToken(Tree tree) {
        if (tree instanceof MethodInvocationTree call) {
            return firstToken(call.getMethodSelect());
        }
        if (tree instanceof MemberReferenceTree reference) {
            return firstToken(reference.getQualifierExpression());
        }
        return tree instanceof MemberSelectTree select ? firstToken(select.getExpression()) : tree;
    }

    private static List<? extends AnnotationTree> annotationsOn(Tree tree) {
        if (tree instanceof ClassTree type) {
            return type.getModifiers().getAnnotations();
        }
        if (tree instanceof MethodTree method) {
            return method.getModifiers().getAnnotations();
        }
        return tree instanceof VariableTree variable ? variable.getModifiers().getAnnotations() : List.of();
    }
}
