import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * Serves the lines of standard input, each of which ends in a time limit that the judge sees to.
 *
 * "exactly WORD..." does what the command javac does with those words, and writes its messages to `out`.
 * "copies HOME FILE..." compiles those that it can, to HOME/copies, and writes the folder and the line of
 * each error to `out`.
 */
public class Javac {
    private static final List<String> FOR_COPIES = Arrays.asList(
            "-proc:none", "-nowarn", "-XDstringConcat=inline",
            "-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW");

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** Reading the library takes longer than compiling a copy, so they share one reading. */
    private static final StandardJavaFileManager LIBRARY =
            JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    public static void main(String[] unused) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("ready");
        for (String line; (line = requests.readLine()) != null; ) {
            String[] request = line.split(" ");
            String[] words = Arrays.copyOfRange(request, 1, request.length - 1);
            System.out.println(request[0].equals("copies") ? copies(words) : exactly(words));
        }
    }

    private static String exactly(String[] words) throws IOException {
        try (OutputStream messages = new FileOutputStream("out", true)) {
            return JAVAC.run(null, messages, messages, words) == 0 ? "ended" : "crashed";
        }
    }

    private static String copies(String[] words) throws IOException {
        LIBRARY.setLocation(StandardLocation.CLASS_PATH, Arrays.asList(new File(words[0], "classes")));
        LIBRARY.setLocation(StandardLocation.CLASS_OUTPUT, Arrays.asList(new File(words[0], "copies")));
        String[] files = Arrays.copyOfRange(words, 1, words.length);
        List<JavaFileObject> copies = new ArrayList<>();
        List<JavaFileObject> faulty = new ArrayList<>();
        LIBRARY.getJavaFileObjects(files).forEach(copies::add);
        try (PrintWriter errors = new PrintWriter(new FileOutputStream("out", true))) {
            DiagnosticListener<JavaFileObject> blame = message -> {
                JavaFileObject file = message.getSource();
                if (message.getKind() != Diagnostic.Kind.ERROR || file == null) return;
                faulty.add(file);
                String folder = new File(file.getName()).getParentFile().getName();
                errors.println(folder + " " + message.getLineNumber());
            };
            do JAVAC.getTask(null, LIBRARY, blame, FOR_COPIES, null, copies).call();
            while (copies.removeAll(faulty) && !copies.isEmpty());
        }
        return "ended";
    }
}
