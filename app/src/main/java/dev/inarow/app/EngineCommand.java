package dev.inarow.app;

import dev.inarow.app.command.Arguments;
import dev.inarow.app.command.Command;
import dev.inarow.app.command.Exit;
import dev.inarow.app.command.Host;
import dev.inarow.app.command.Terminal;
import dev.inarow.app.command.Usage;
import dev.inarow.engine.gomocup.Gomocup;

/** {@code inarow engine}. */
final class EngineCommand implements Command {
    @Override
    public String name() {
        return "engine";
    }

    @Override
    public Usage usage() {
        return new Usage("Play gomoku, renju or caro for a tournament manager, by the Gomocup protocol.")
                .withExamples("engine");
    }

    @Override
    public Exit run(Arguments arguments, Host host) {
        Terminal terminal = host.terminal();
        if (terminal.isTyped()) {
            terminal.note("this speaks the Gomocup protocol: try START 15, then BEGIN, and END to leave."
                    + " For a game of your own, use inarow play");
        }
        new Gomocup(terminal.in(), line -> {
                    terminal.print(line + "\n");
                    terminal.flush();
                })
                .run();
        return Exit.SUCCESS;
    }
}
