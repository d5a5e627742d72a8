package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link Question}. It is a proof only if it has neither findings nor an obstacle.
 *
 * @param findings a confirmed action for each offending grant of the subject
 * @param obstacle why some actions were not decided
 * @param needsRealBinaries whether the proof fails if an exact binary path may be a symbolic link
 */
public record Answer(
        Map<FieldPath, Request> findings, @Nullable Undecidable obstacle, boolean needsRealBinaries) {}
