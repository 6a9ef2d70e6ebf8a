/** Perfect play, the opening book and game review. */
module dev.inarow.solver {
    requires static org.jspecify;
    requires transitive dev.inarow.core;

    exports dev.inarow.solver;
}
