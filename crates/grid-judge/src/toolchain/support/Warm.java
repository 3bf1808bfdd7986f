package grid_judge;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/**
 * Serves the lines of standard input. "FOLDER CLASS COPY MILLISECONDS" runs a program from the file
 * `in` to the file `out`, with a fresh class loader so that its statics start anew.
 */
public class Warm {
    /** Since Java 25, main needs no parameter, and need not be public or static. */
    private static final boolean HAS_SHORT_MAINS = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    /** Which of the copies in a bundle runs. */
    public static int copy = Integer.getInteger("judge.copy", 0);

    /** How many runs have begun. */
    static int runs;

    private static volatile String outcome;
    private static volatile OutputStream output;
    private static long nanosAllowed;
    private static int ticks;

    /** A copy calls this in place of System.exit, which would end the server. */
    public static void exit(int code) {
        boolean isInAServer = output != null;
        if (!isInAServer) System.exit(code);
        end(code == 0 ? "ended" : "crashed");
        try {
            // The error below runs `finally` blocks, which a real exit skips. What they print is lost.
            output.close();
        } catch (IOException ignored) {
        }
        throw new Error();
    }

    /** A copy calls this in every loop, as a thread cannot be stopped from outside. */
    public static void tick() {
        if (++ticks % 16384 == 0 && output != null && ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > nanosAllowed) {
            end("slow");
            throw new Error();
        }
    }

    public static void main(String[] unused) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        // What most programs use is loaded now, so that the first is not slower than the rest.
        new Scanner("1").nextInt();
        replies.println("ready");
        for (String line; (line = requests.readLine()) != null; ) {
            replies.println(run(line.split(" ")));
        }
        System.exit(0);
    }

    private static String run(String[] words) throws Exception {
        runs++;
        outcome = null;
        copy = Integer.parseInt(words[2]);
        nanosAllowed = Long.parseLong(words[3]) * 1000000;
        URL[] path = {new File(words[0]).getCanonicalFile().toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent()) {
                    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                        return name.startsWith("grid_judge.") ? Class.forName(name) : super.findClass(name);
                    }
                };
                InputStream in = new BufferedInputStream(new FileInputStream("in"));
                OutputStream out = new FileOutputStream("out", true)) {
            output = out;
            System.setIn(in);
            // As in a real run, nothing flushes what is left in this buffer at the end.
            System.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> end("crashed"));
            Thread main = new Thread(() -> callMain(loader, words[1]));
            main.start();
            main.join();
            joinTheProgramsThreads();
        }
        end("ended");
        return outcome;
    }

    private static void callMain(ClassLoader loader, String name) {
        try {
            Class<?> program = loader.loadClass(name);
            Method main = HAS_SHORT_MAINS ? anyMain(program) : program.getMethod("main", String[].class);
            main.setAccessible(true);
            Object instance = HAS_SHORT_MAINS && !Modifier.isStatic(main.getModifiers()) ? create(program) : null;
            main.invoke(instance, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
        } catch (ReflectiveOperationException error) {
            end("crashed");
        }
    }

    private static Method anyMain(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return program.getDeclaredMethod("main");
        }
    }

    private static Object create(Class<?> program) throws ReflectiveOperationException {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static void joinTheProgramsThreads() throws InterruptedException {
        Thread[] threads = new Thread[64];
        for (int count = Thread.enumerate(threads); count-- > 0; ) {
            if (threads[count] != Thread.currentThread() && !threads[count].isDaemon()) threads[count].join();
        }
    }

    private static void end(String how) {
        if (outcome == null) outcome = how;
    }
}
