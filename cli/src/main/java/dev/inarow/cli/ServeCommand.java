package dev.inarow.cli;

import dev.inarow.formats.FormatException;
import dev.inarow.web.Server;

/** {@code inarow serve}. */
final class ServeCommand implements Action {
    private static final int USUAL_PORT = 7654;
    private static final int MAX_PORT = 65_535;

    @Override
    public Usage usage() {
        return new Usage("Serve a page to judge, explore and play, on this computer only.")
                .value("port", "N", USUAL_PORT + " by default; 0 for any free port.")
                .examples("serve", "serve --port 0");
    }

    @Override
    public int run(Given given, Console console) {
        int port = given.number("port", USUAL_PORT);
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
