package io.github.openshell4j.lint.detect;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Chain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the JDK lets a program take from its environment: variables, and other programs. */
final class Environment {
    static final Set<String> NAMES = Set.of("getenv", "exec", "command", "ProcessBuilder");

    private static final Set<String> MAP_READS = Set.of("get", "getOrDefault");

    private Environment() {}

    static List<Sighting> in(Call call) {
        return switch (call.symbol()) {
            case "java.lang.System#getenv" -> call.arity() == 1 ? List.of(variable(call)) : readsOfMap(call);
            case "java.lang.Runtime#exec", "java.lang.ProcessBuilder#new", "java.lang.ProcessBuilder#command" ->
                call.arity() == 0
                        ? List.of()
                        : List.of(Sighting.each(
                                call, call.argument(0), command -> List.of(new Activity.Subprocess(command))));
            default -> List.of();
        };
    }

    private static List<Sighting> readsOfMap(Call getenv) {
        List<Sighting> reads = new ArrayList<>();
        for (Call call : Chain.around(getenv.path(), getenv.code()).calls()) {
            if (MAP_READS.contains(call.name()) && call.ownerName().equals("java.util.Map")) {
                reads.add(variable(call));
            }
        }
        return reads;
    }

    private static Sighting variable(Call call) {
        return Sighting.each(
                call,
                call.argument(0),
                name -> name.isComplete() ? List.of(new Activity.Variable(name.pattern())) : List.of());
    }
}
