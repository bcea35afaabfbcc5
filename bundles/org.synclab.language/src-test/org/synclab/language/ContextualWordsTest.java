package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.model.Declaration;

/** The words and brackets of protocols, sets and maps take nothing away from a scenario that has none of them. */
class ContextualWordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "protocol",
                "solves",
                "durable",
                "var",
                "as",
                "on",
                "from",
                "when",
                "waiting",
                "role",
                "option",
                "about",
                "send",
                "none",
                "self",
                "sites",
                "others",
                "neighbours",
                "sum",
                "stamp",
                "set",
                "map"
            })
    void eachIsANameWhereverANameMayStand(String word) {
        String linda = """
        init { @ := [1] @[0] := @ x := @ @(@) print @ @ := @(1) for @ := @ to @ { } if @ { } spawn p(@) }
        proc @(@) { in(@: int, @=) section @ { } while @ { @(1) } return @ }
        process p(x) { assert forall @ in x: @ }
        invariant @: inside(@) == 0
        """;
        String algorithm = """
        param @ = 1 algorithm @ { @ = @ } at @ @ @ check { } at 1 heal @ run { } at @ @ @ -> @ after @
        expect run with @ = @ seeds @: site(@).@ == @
        """;
        for (String text : new String[] {linda, algorithm}) {
            assertThat(Samples.printed(text.replace("@", word)))
                    .isEqualTo(Samples.printed(text.replace("@", "plain")).replace("plain", word));
        }
    }

    @Test
    void aProtocolMayUseItsOwnWordsAsNames() {
        assertThat(
                        Samples.printed(
                                "protocol protocol { var var := 1 var on := var var as := on as \"as\" on when if on { send := as } when on { } }"))
                .contains(
                        "var on := var\n",
                        "var as := on as \"as\"\n",
                        "on when if on {\n    send := as",
                        "when on { }");
    }

    @Test
    void aBraceAfterAValueOpensABlockAndOtherwiseASet() {
        assertThat(Samples.printed("proc f(x) { if x {} if x == {} {} for y in {} {} while {:} == x {} return {x} }"))
                .isEqualTo("""
        proc f(x) {
          if x { }
          if x == {} { }
          for y in {} { }
          while {:} == x { }
          return {x}
        }
        """);
    }

    @Test
    void aProtocolMayFollowATimelineEntry() {
        assertThat(Samples.parse("algorithm \"p\" at 1 heal protocol p { }")
                        .orThrow()
                        .all(Declaration.class))
                .map(Syntax::print)
                .containsExactly("algorithm \"p\" { }", "at 1 heal", "protocol p { }");
    }
}
