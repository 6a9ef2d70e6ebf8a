/** Not API. The local server and its page. */
module dev.inarow.web {
    requires static org.jspecify;
    requires dev.inarow.app;
    requires io.javalin;
    requires org.eclipse.jetty.ee10.servlet;

    exports dev.inarow.web to
            dev.inarow.cli;
}
