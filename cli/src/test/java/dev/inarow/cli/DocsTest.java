package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands in the docs and compiles their Java, so that neither can rot. */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    private static List<String> blocks(String language) throws IOException {
        List<String> blocks = new ArrayList<>();
        try (Stream<Path> docs = Files.list(Ran.ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(Ran.ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList()) {
                BLOCK.matcher(Files.readString(page))
                        .results()
                        .filter(block -> block.group(1).equals(language))
                        .forEach(block -> blocks.add(block.group(2)));
            }
        }
        assertThat(blocks).isNotEmpty();
        return blocks;
    }

    /** In a console block, each command is followed by lines that its output has, in that order. */
    @TestFactory
    Stream<DynamicTest> commands() throws IOException {
        return blocks("console").stream()
                .flatMap(block -> Pattern.compile("(?m)^\\$ \\./inarow ")
                        .splitAsStream(block)
                        .skip(1))
                .map(example -> DynamicTest.dynamicTest(
                        example.lines().findFirst().orElseThrow(),
                        () -> run(example.lines().toList())));
    }

    private static void run(List<String> example) {
        String[] args = WORD.matcher(example.get(0).replaceFirst(" +[>#] .*", ""))
                .results()
                .map(word -> word.group(word.group(1) == null ? 2 : 1))
                .map(word ->
                        word.startsWith("examples") ? Ran.ROOT.resolve(word).toString() : word)
                .toArray(String[]::new);
        Ran ran = Ran.of("", args);
        assertThat(ran.exit()).as(ran.err()).isZero();
        assertThat(ran.out()).isNotEmpty();
        if (example.size() > 1) {
            assertThat(ran.out().replace(Ran.ROOT + File.separator, "").lines().toList())
                    .containsSubsequence(example.subList(1, example.size()));
        }
    }

    @Test
    void javaCompiles(@TempDir Path folder) throws IOException {
        List<String> args = new ArrayList<>(List.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString()));
        String imports = Stream.of(
                        "dev.inarow",
                        "dev.inarow.formats",
                        "dev.inarow.solver",
                        "java.util",
                        "java.time",
                        "java.nio.file")
                .map(name -> "import " + name + ".*;")
                .collect(Collectors.joining());
        for (String block : blocks("java")) {
            String name = "Example" + args.size();
            String body = block.replaceAll("(?m)^import .*", "");
            args.add(Files.writeString(
                            folder.resolve(name + ".java"),
                            imports + "class " + name + " { void run() throws Exception {\n" + body + "}}")
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, args.toArray(String[]::new)))
                .as(errors.toString(UTF_8))
                .isZero();
    }

    @Test
    void thePictureIsWhatDrawWrites() throws IOException {
        assertThat(Ran.of("", "draw", Ran.ROOT.resolve("examples/connect4.txt").toString())
                        .out())
                .isEqualTo(Files.readString(Ran.ROOT.resolve("docs/connect4.svg")));
    }
}
