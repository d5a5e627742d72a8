package io.github.openshell4j.core.generation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.testing.Declared;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterferenceTest {
    private static final int MANY = 1000;

    /** The last declaration clashes with one of many, which the indexes must find without visiting each pair. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.h#.example.com:443 allow=GET:/a deny=GET:/b               | x.h7.example.com:443 allow=GET:/b
            a.*.h#.example.com:443 allow=GET:/a deny=GET:/b             | **.h7.example.com:443 allow=GET:/b
            a.com:443 allow=GET:/r#/** deny=GET:/r#/keys/**             | a.com:443 allow=GET:/r7/keys/a
            a.com:443 rule=r# allow=GET:/a deny=GET:/**/k#              | a.com:443 allow=GET:/b/k7
            a.com:2# allow=GET:/a deny=GET:/b                           | a.com:1,27 allow=GET:/b
            a.com:443 protocol=mcp allow=ping deny=tools/call:d#_*      | a.com:443 protocol=mcp allow=tools/call:d7_a
            a.com:443 protocol=mcp path=/s#/x allow=ping deny=prompts/get | a.com:443 protocol=mcp path=/s7/x allow=prompts/get
            a.com:443 protocol=json-rpc allow=a deny=m#                 | a.com:443 protocol=json-rpc allow=m7
            a.com:443 protocol=graphql allow=query deny=mutation:M#{f#} | a.com:443 protocol=graphql allow=mutation:M7{f7}
            """)
    void findsTheOneDenyAmongManyThatRefusesAnAllow(String template, String last) {
        String[] lines = new String[MANY + 1];
        for (int i = 0; i < MANY; i++) {
            lines[i] = "egress " + template.replace("#", String.valueOf(i + 1));
        }
        lines[MANY] = "egress " + last;

        assertThat(Declared.of(lines).diagnostics())
                .filteredOn(found -> found.tag() == GenerationTag.NARROWED)
                .singleElement()
                .asString()
                .startsWith("App.java:" + (MANY + 1) + ":")
                .contains("by the `deny` at App.java:7\n");
    }
}
