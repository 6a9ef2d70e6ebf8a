package dev.inarow.cli;

import dev.inarow.formats.FormatException;
import dev.inarow.web.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Serve a page to judge, explore and play, on this computer only.",
        footer = {"", "Examples:", "  inarow serve", "  curl --data-binary XOX/OXO/..X http://127.0.0.1:7654/api/judge"
        })
final class ServeCommand implements Action {
    private static final int MAX_PORT = 65_535;

    private final Console console;

    @Option(names = "--port", paramLabel = "N", description = "7654 by default; 0 for any free port.")
    int port = 7654;

    ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public int run() {
        if (port < 0 || port > MAX_PORT) {
            throw new FormatException("--port must be 0 to 65535, not " + port);
        }
        try (Server server = Server.start(port)) {
            console.print(server.url() + "\n");
            console.flush();
            if (console.isTerminal(Console.ERR)) {
                console.complain("open that address in a browser; Ctrl-C stops the server");
            }
            Thread.currentThread().join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }
}
