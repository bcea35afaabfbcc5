import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Copies jars of Java 5 classes with the stack maps added, without which Java archives none of them, nor any class that needs
 * them. The arguments are a folder and the jars, which must be on the class path.
 */
public final class ModernCopy {
    private ModernCopy() {}

    public static void main(String[] args) throws IOException {
        for (String name : List.of(args).subList(1, args.length)) {
            Path jar = Path.of(name);
            modernise(Files.copy(jar, Path.of(args[0]).resolve(jar.getFileName())));
        }
    }

    private static void modernise(Path jar) throws IOException {
        try (FileSystem copy = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.walk(copy.getPath("/"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                if (type.version == Opcodes.V1_5) {
                    type.version = Opcodes.V1_8;
                    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
                    type.accept(writer);
                    Files.write(file, writer.toByteArray());
                }
            }
        }
    }
}
