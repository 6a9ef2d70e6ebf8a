package dev.inarow.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "start",
        description = "Judging one board against a picocli hello-world, and a folder against one of its files.")
final class StartBench implements Callable<Integer> {
    @Option(names = "--folder", description = "A folder of game records.")
    @Nullable
    Path folder;

    @Option(names = "--earlier", description = "A built checkout of an earlier release, to run beside this one.")
    @Nullable
    Path earlier;

    @Option(names = "--rounds")
    int rounds = 31;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<ProcessBuilder> programs = new ArrayList<>();
        programs.add(new ProcessBuilder(
                "java", "-cp", System.getProperty("java.class.path"), Hello.class.getName(), "world"));
        programs.addAll(oneBoard(Path.of(".")));
        programs.addAll(earlier == null ? List.of() : oneBoard(earlier));
        double[] seconds = Bench.medians(rounds, programs);
        Bench.print("hello-world %.0f ms", 1000 * seconds[0]);
        List<String> names = List.of("java -jar", "./inarow", "./inarow, jsonl");
        for (int i = 1; i <= names.size(); i++) {
            Bench.print("%s %.0f ms: %.2fx", names.get(i - 1), 1000 * seconds[i], seconds[i] / seconds[0]);
            if (earlier != null) {
                double before = seconds[names.size() + i];
                Bench.print("  earlier %.0f ms: we take %.2fx the time", 1000 * before, seconds[i] / before);
            }
        }
        if (folder != null) {
            try (Stream<Path> files = Files.walk(folder)) {
                Path one =
                        files.filter(Files::isRegularFile).sorted().findFirst().orElseThrow();
                seconds = Bench.medians(
                        7,
                        List.of(
                                new ProcessBuilder("./inarow", "judge", one.toString()),
                                new ProcessBuilder("./inarow", "judge", folder.toString()),
                                new ProcessBuilder("./inarow", "judge", folder.toString(), "--summary")));
            }
            Bench.print(
                    "one game %.2f s; the folder %.2f s: %.1fx; with --summary %.2f s: %.1fx",
                    seconds[0], seconds[1], seconds[1] / seconds[0], seconds[2], seconds[2] / seconds[0]);
        }
        return 0;
    }

    private static List<ProcessBuilder> oneBoard(Path checkout) {
        String jar = checkout.resolve("cli/target/inarow.jar").toString();
        String launcher = checkout.resolve("inarow").toString();
        return List.of(
                new ProcessBuilder("java", "-jar", jar, "judge", "examples/connect4.txt"),
                new ProcessBuilder(launcher, "judge", "examples/connect4.txt"),
                new ProcessBuilder(launcher, "judge", "examples/connect4.txt", "--output", "jsonl"));
    }

    /** The least that a picocli program can do. */
    @Command(name = "hello", mixinStandardHelpOptions = true)
    public static final class Hello implements Runnable {
        @Parameters
        String name = "";

        @Override
        public void run() {
            System.out.println("Hello, " + name);
        }

        public static void main(String[] args) {
            System.exit(new CommandLine(new Hello()).execute(args));
        }
    }
}
