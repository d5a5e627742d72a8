package io.github.openshell4j.prover;

import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.text.Printable;
import java.util.Locale;
import java.util.Optional;

/** One concrete thing that a policy lets a sandbox do. */
public sealed interface Witness {

    /** One lower-case line, safe to print. */
    String describe();

    /** What a reader may not see in {@link #describe}, and what to do about it. */
    default Optional<String> hint() {
        return Optional.empty();
    }

    /** A connection, or something sent over one. */
    record Network(Request request) implements Witness {
        @Override
        public String describe() {
            return Printable.escape(request.toString());
        }

        @Override
        public Optional<String> hint() {
            return IpAddress.ofHost(request.ip())
                    .filter(AddressClass.PRIVATE::contains)
                    .map(address -> "the host may resolve to a private address such as " + request.ip()
                            + ", unless `allowed_ips` keeps it public");
        }
    }

    /** Reading or writing a path, which may be {@code <workdir>}, the working directory that the image chooses. */
    record File(Use use, String path) implements Witness {
        @Override
        public String describe() {
            return use == Use.UNCONFINED
                    ? "use any file, since a policy without paths confines nothing"
                    : use.keyword() + " " + Printable.escape(path);
        }
    }

    /** What is done with a path. */
    enum Use implements Keyword {
        READ,
        WRITE,
        /** Anything: the policy has no path, so no ruleset is installed. */
        UNCONFINED;

        @Override
        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Running as another user or group. An empty value leaves the choice to the image.
     *
     * @param field {@code run_as_user} or {@code run_as_group}
     */
    record Identity(String field, String bound, String candidate) implements Witness {
        @Override
        public String describe() {
            String value = candidate.isEmpty() ? "left to the image" : "`" + candidate + "`";
            return Printable.escape(
                    "run with " + field + " " + value + (bound.isEmpty() ? "" : ", not `" + bound + "`"));
        }
    }

    /** Running unconfined where Landlock is missing, when the bound is {@code hard_requirement}. */
    record BestEffortLandlock() implements Witness {
        @Override
        public String describe() {
            return "run unconfined where Landlock is missing (best_effort, not hard_requirement)";
        }
    }
}
