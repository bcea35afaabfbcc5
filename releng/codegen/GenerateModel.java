import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.generator.GeneratorAdapterFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Runs EMF's generator outside Eclipse: {@code GenerateModel GENMODEL model|edit BUNDLE}. */
public final class GenerateModel {
    private GenerateModel() {}

    public static void main(String[] args) throws IOException {
        Path bundle = Path.of(args[2]).toAbsolutePath();
        boolean edit = args[1].equals("edit");
        // The generator also writes manifests and build files, so it works in a scratch project.
        Path scratch = Files.createTempDirectory("synclab-emf");
        try {
            generate(load(Path.of(args[0])), edit, scratch);
            Path output = bundle.resolve("src-gen");
            delete(output);
            Path project = scratch.resolve(edit ? "edit" : "model");
            copy(project.resolve("src"), output);
            if (edit) {
                Files.copy(project.resolve("plugin.properties"), output.resolve("plugin.properties"));
            }
        } finally {
            delete(scratch);
        }
    }

    private static GenModel load(Path file) {
        ResourceSet resources = new ResourceSetImpl();
        resources.getResourceFactoryRegistry().getExtensionToFactoryMap().put("*", new EcoreResourceFactoryImpl());
        resources.getPackageRegistry().put(GenModelPackage.eNS_URI, GenModelPackage.eINSTANCE);
        URI uri = URI.createFileURI(file.toAbsolutePath().toString());
        GenModel model =
                (GenModel) resources.getResource(uri, true).getContents().getFirst();
        model.reconcile();
        require(model.diagnose());
        return model;
    }

    private static void generate(GenModel model, boolean edit, Path scratch) {
        for (String project : new String[] {"model", "edit"}) {
            EcorePlugin.getPlatformResourceMap().put(project, URI.createFileURI(scratch.resolve(project) + "/"));
        }
        model.setModelDirectory("/model/src");
        model.setEditDirectory("/edit/src");
        model.setCanGenerate(true);
        GeneratorAdapterFactory.Descriptor.Registry.INSTANCE.addDescriptor(
                GenModelPackage.eNS_URI, GenModelGeneratorAdapterFactory.DESCRIPTOR);
        Generator generator = new Generator();
        generator.setInput(model);
        String type = edit ? GenBaseGeneratorAdapter.EDIT_PROJECT_TYPE : GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE;
        require(generator.generate(model, type, new BasicMonitor()));
    }

    private static void require(Diagnostic result) {
        if (result.getSeverity() >= Diagnostic.ERROR) {
            throw new IllegalStateException(result.toString());
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
