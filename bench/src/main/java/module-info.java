// Benchmarks. The module is open, because JMH and picocli work by reflection.
open module dev.inarow.bench {
    requires static org.jspecify;
    requires dev.inarow.engine;
    requires dev.inarow.formats;
    requires info.picocli;
    requires jmh.core;
}
