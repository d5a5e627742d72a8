package io.github.openshell4j.core.net;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IpAddressTest {
    @ParameterizedTest
    @CsvSource({
        "10.0.0.1, 10.0.0.1",
        "::, ::",
        "::1, ::1",
        "FE80::, fe80::",
        "1:0:0:2:0:0:0:3, 1:0:0:2::3",
        "1:2:3:4:5:6:7:8, 1:2:3:4:5:6:7:8",
        "::ffff:1.2.3.4, ::ffff:102:304"
    })
    void printsTheShortestForm(String text, String printed) {
        assertThat(IpAddress.parse(text).orElseThrow()).hasToString(printed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "example.com",
                "1.2.3",
                "1.2.3.256",
                "01.2.3.4",
                "+1.2.3.4",
                "1::2::3",
                ":::",
                "1:2:3:4:5:6:7",
                "1:2:3:4::5:6:7:8",
                "1.2.3.4::",
                "fe80::1%eth0"
            })
    void refusesWhatIsNotAnAddress(String text) {
        assertThat(IpAddress.parse(text)).isEmpty();
    }

    @Test
    void rangesIgnoreHostBitsAndKeepTheirFamily() {
        IpRange range = IpRange.parse("10.1.2.3/8").orElseThrow();
        assertThat(range).hasToString("10.0.0.0/8");
        assertThat(range.contains(IpAddress.parse("10.255.0.1").orElseThrow())).isTrue();
        assertThat(range.contains(IpAddress.parse("::ffff:10.0.0.1").orElseThrow()))
                .isFalse();
        assertThat(IpRange.parse("10.0.0.0/33")).isEmpty();
    }

    @Test
    void mappedAddressesAreClassedAsIpv4() {
        assertThat(AddressClass.ALWAYS_BLOCKED.contains(
                        IpAddress.parse("::ffff:127.0.0.1").orElseThrow()))
                .isTrue();
    }
}
