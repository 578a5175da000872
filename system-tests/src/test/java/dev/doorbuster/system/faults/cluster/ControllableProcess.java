package dev.doorbuster.system.faults.cluster;

import dev.doorbuster.stores.DataDirectory;
import dev.doorbuster.stores.ManagedComponent;
import dev.doorbuster.system.fixture.TestProcess;

/** A process that can be killed, stopped or suspended. It is never restarted automatically. */
public final class ControllableProcess implements ManagedComponent {
  private final DataDirectory dataDirectory;
  private final String name;
  private final ManagedComponent delegate;
  private volatile long pid;
  private volatile boolean running;
  private volatile boolean suspended;

  ControllableProcess(DataDirectory dataDirectory, String name, ManagedComponent delegate) {
    this.dataDirectory = dataDirectory;
    this.name = name;
    this.delegate = delegate;
  }

  @Override
  public void start() {
    delegate.start();
    pid = readPid();
    running = true;
  }

  /** Stops the process with SIGTERM. */
  @Override
  public void stop() {
    running = false;
    delegate.stop();
  }

  /** Stops the process with SIGKILL. */
  public void kill() {
    if (dataDirectory.read(getPidFilePath()).isPresent()) {
      ProcessHandle.of(readPid()).ifPresent(ProcessHandle::destroyForcibly);
    }
    suspended = false;
    stop();
  }

  public void suspend() {
    suspended = true;
    TestProcess.sendSignal("STOP", ProcessHandle.of(pid).orElseThrow());
  }

  public void resume() {
    TestProcess.sendSignal("CONT", ProcessHandle.of(pid).orElseThrow());
    suspended = false;
  }

  /**
   * Also true while suspended, because a load balancer keeps routing to such a process for a while.
   */
  public boolean isRunning() {
    return running;
  }

  public boolean isResponsive() {
    return running && !suspended;
  }

  /** Returns whether the process exited unexpectedly, for example by running out of memory. */
  public boolean hasCrashed() {
    return running && ProcessHandle.of(pid).isEmpty();
  }

  public long readPid() {
    return Long.parseLong(dataDirectory.read(getPidFilePath()).orElseThrow());
  }

  private String getPidFilePath() {
    return "run/" + name + ".pid";
  }

  @Override
  public String toString() {
    return name;
  }
}
