package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each case is a command, its input, and fields that its records must have. */
class CasesTest {
    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        return Ran.cases("judge", "typed", "referee", "solve", "book").stream()
                .map(each -> DynamicTest.dynamicTest(each.get("name").asText(), () -> check(each)));
    }

    private static void check(JsonNode each) {
        List<String> args = new ArrayList<>();
        each.get("args").forEach(arg -> args.add(arg.asText()));
        args.addAll(List.of("--output", "jsonl"));
        Ran ran = Ran.of(each.path("input").asText(), args.toArray(String[]::new));
        assertThat(ran.exit()).as(ran.err()).isEqualTo(each.path("exit").asInt());
        assertThat(ran.err()).doesNotContain("internal error");
        each.path("mentions").forEach(word -> assertThat(ran.out() + ran.err()).contains(word.asText()));
        if (each.has("expect")) {
            List<JsonNode> wanted = each.get("expect").isArray()
                    ? each.get("expect").valueStream().toList()
                    : List.of(each.get("expect"));
            assertThat(ran.records())
                    .zipSatisfy(
                            wanted,
                            (got, want) -> assertThat(matches(want, got, ""))
                                    .as("wanted %s, got %s", want, got)
                                    .isTrue());
        }
    }

    private static boolean matches(JsonNode want, JsonNode got, String key) {
        if (want.isObject()) {
            return want.propertyStream()
                    .allMatch(field -> matches(field.getValue(), got.path(field.getKey()), field.getKey()));
        }
        if (!want.isArray()) {
            return want.equals(got);
        }
        if (!got.isArray() || (!key.equals("problems") && want.size() != got.size())) {
            return false;
        }
        return Set.of("problems", "lines", "forbidden").contains(key)
                ? want.valueStream().allMatch(item -> got.valueStream().anyMatch(other -> matches(item, other, "")))
                : IntStream.range(0, want.size()).allMatch(i -> matches(want.get(i), got.get(i), ""));
    }
}
