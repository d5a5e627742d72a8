package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.FileAccess;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.RequestJson;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.Policy;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a process in the sandbox tries to do. */
sealed interface Question {
    Decision decide(Policy policy, Evaluator evaluator);

    /** As a line of a requests file would have it. */
    Map<String, @Nullable Object> toJson();

    record Network(Request request) implements Question {
        @Override
        public Decision decide(Policy policy, Evaluator evaluator) {
            return evaluator.decide(request);
        }

        @Override
        public Map<String, @Nullable Object> toJson() {
            return RequestJson.write(request);
        }

        @Override
        public String toString() {
            return request.toString();
        }
    }

    record File(FileAccess access) implements Question {
        @Override
        public Decision decide(Policy policy, Evaluator evaluator) {
            return access.decide(policy);
        }

        @Override
        public Map<String, @Nullable Object> toJson() {
            return Json.object(access.write() ? "write" : "read", access.path());
        }

        @Override
        public String toString() {
            return access.toString();
        }
    }
}
