package dev.repeater.model.link;

import dev.repeater.model.CallFormat;
import dev.repeater.model.Outcome;
import dev.repeater.model.OutcomeFormat;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;

/** The binary form of link messages: a version, a letter for the type, and the fields. */
public final class MessageFormat {
  private static final int VERSION = 2;

  private MessageFormat() {}

  public static byte[] encode(Message message) {
    Output out = new Output().write(VERSION);
    if (message instanceof Recordings) {
      Recordings recordings = (Recordings) message;
      out.write('R').unsigned(recordings.number()).block(recordings.packed());
    } else if (message instanceof Ack) {
      out.write('A').unsigned(((Ack) message).batch());
    } else if (message instanceof Replay) {
      out.write('P');
      ((Replay) message).attempts().forEach(attempt -> write(attempt, out));
    } else if (message instanceof Outcomes) {
      out.write('O');
      ((Outcomes) message).outcomes().forEach(outcome -> write(outcome, out));
    } else if (message instanceof Heartbeat) {
      StatusFormat.write((Heartbeat) message, out.write('B'));
    } else if (message instanceof Settings) {
      StatusFormat.write((Settings) message, out.write('S'));
    } else if (message instanceof Command) {
      out.write('C').text(((Command) message).name());
    } else if (message instanceof Hello) {
      write((Hello) message, out.write('H'));
    } else {
      out.write('X').text(((Refusal) message).reason());
    }
    return out.toByteArray();
  }

  public static Message decode(byte[] bytes) {
    Input in = new Input(bytes);
    int version = in.read();
    if (version != VERSION) {
      throw new FormatException(
          String.format(
              "the other side speaks link version %d and this one %d; upgrade the older of the"
                  + " agent and the server",
              version, VERSION));
    }
    int type = in.read();
    switch (type) {
      case 'R':
        return new Recordings(in.unsigned(), in.block());
      case 'A':
        return new Ack(in.unsigned());
      case 'P':
        return new Replay(in.frames(MessageFormat::readAttempt));
      case 'O':
        return new Outcomes(in.frames(OutcomeFormat::read));
      case 'B':
        return StatusFormat.readHeartbeat(in);
      case 'S':
        return StatusFormat.readSettings(in);
      case 'C':
        return in.constant(Command.class);
      case 'H':
        return readHello(in);
      case 'X':
        return new Refusal(in.text());
      default:
        throw new FormatException("a message has the unknown type " + type);
    }
  }

  private static void write(Hello hello, Output out) {
    out.text(hello.app()).text(hello.environment()).text(hello.build()).text(hello.instance());
    out.text(hello.mode().name()).text(hello.host()).unsigned(hello.pid());
    out.text(hello.javaVersion()).text(hello.agentVersion());
  }

  private static Hello readHello(Input in) {
    return new Hello(
        in.text(),
        in.text(),
        in.text(),
        in.text(),
        in.constant(Mode.class),
        in.text(),
        in.unsigned(),
        in.text(),
        in.text());
  }

  private static void write(Outcome outcome, Output out) {
    int frame = out.beginFrame();
    OutcomeFormat.write(outcome, out);
    out.endFrame(frame);
  }

  private static void write(Attempt attempt, Output out) {
    int whole = out.beginFrame();
    int part = out.text(attempt.id()).beginFrame();
    RecordingFormat.write(attempt.recording(), out);
    out.endFrame(part);
    part = out.beginFrame();
    CallFormat.writeAll(attempt.lent(), out);
    out.endFrame(part);
    out.bool(attempt.strictReads()).unsigned(attempt.timeoutMillis());
    out.endFrame(whole);
  }

  private static Attempt readAttempt(Input in) {
    return new Attempt(
        in.text(),
        RecordingFormat.read(in.frame()),
        CallFormat.readAll(in.frame()),
        in.bool(),
        in.unsigned());
  }
}
