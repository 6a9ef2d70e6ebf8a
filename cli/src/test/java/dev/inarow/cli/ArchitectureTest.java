package dev.inarow.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.inarow");

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("dev.inarow", "dev.inarow.internal")
                .layer("formats")
                .definedBy("dev.inarow.formats..")
                .layer("solver")
                .definedBy("dev.inarow.solver..")
                .layer("report")
                .definedBy("dev.inarow.report..")
                .layer("web")
                .definedBy("dev.inarow.web..")
                .layer("cli")
                .definedBy("dev.inarow.cli..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("formats")
                .mayOnlyAccessLayers("core")
                .whereLayer("solver")
                .mayOnlyAccessLayers("core")
                .whereLayer("report")
                .mayOnlyAccessLayers("core", "formats", "solver")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }

    @Test
    void theCoreNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("dev.inarow", "dev.inarow.internal")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.inarow..", "java..", "org.jspecify..", "")
                .check(CLASSES);
    }
}
