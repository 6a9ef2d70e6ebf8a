/** Readers and writers of boards, tables and game records, and SVG pictures. */
module dev.inarow.formats {
    requires static org.jspecify;
    requires transitive dev.inarow.core;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires java.xml;

    exports dev.inarow.formats;
    exports dev.inarow.formats.detect to
            dev.inarow.app,
            dev.inarow.data,
            dev.inarow.web;
    exports dev.inarow.formats.output to
            dev.inarow.app,
            dev.inarow.data,
            dev.inarow.web;
    exports dev.inarow.formats.choice to
            dev.inarow.data;
    exports dev.inarow.formats.json to
            dev.inarow.data;
    exports dev.inarow.formats.table to
            dev.inarow.data;
    exports dev.inarow.formats.values to
            dev.inarow.data;
    exports dev.inarow.formats.input to
            dev.inarow.app,
            dev.inarow.data,
            dev.inarow.cli,
            dev.inarow.web;
    exports dev.inarow.formats.moves to
            dev.inarow.app;
    exports dev.inarow.formats.text to
            dev.inarow.app;

    uses dev.inarow.formats.output.DataFiles;
}
