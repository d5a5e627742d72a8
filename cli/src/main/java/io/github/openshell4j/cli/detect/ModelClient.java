package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A model provider's official client for JavaScript or Python, which knows its host and its credential by itself. */
record ModelClient(String defaultUrl, String variable) {
    private static final Pattern OPENAI = Pattern.compile("openai(\\.(Async)?OpenAI)?");
    private static final Pattern ANTHROPIC = Pattern.compile("(anthropic|@anthropic-ai/sdk)(\\.(Async)?Anthropic)?");

    static Optional<ModelClient> madeBy(String constructor) {
        if (OPENAI.matcher(constructor).matches()) {
            return Optional.of(new ModelClient("https://api.openai.com/v1", "OPENAI_API_KEY"));
        }
        return ANTHROPIC.matcher(constructor).matches()
                ? Optional.of(new ModelClient("https://api.anthropic.com", "ANTHROPIC_API_KEY"))
                : Optional.empty();
    }

    /** What a client does that is made with these options; one that is not given is {@link Node#NONE}. */
    List<Activity> activities(Node baseUrl, Node apiKey, Meanings meanings) {
        KnownText url = baseUrl.exists() ? meanings.text(baseUrl) : KnownText.of(defaultUrl);
        Activity requests = new Activity.Network(Destination.ofUrl(url).asBase(), "", "", !baseUrl.exists());
        return apiKey.exists() ? List.of(requests) : List.of(requests, new Activity.Credential(List.of(variable)));
    }
}
