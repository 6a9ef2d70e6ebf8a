/** Readers for boards, tables and game records, and SVG pictures. */
module dev.inarow.formats {
    requires static org.jspecify;
    requires transitive dev.inarow.core;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;

    exports dev.inarow.formats;
}
