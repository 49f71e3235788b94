package dev.badak.test262.report;

import dev.badak.test262.run.Result;
import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The report as JUnit XML. Expected failures show as skipped, so that only surprises are red. */
public final class JunitReport {
  private JunitReport() {}

  public static String of(Report report) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", report.suite().name());
      xml.writeAttribute("tests", Integer.toString(report.results().size()));
      xml.writeAttribute("failures", Integer.toString(report.surprises().size()));
      xml.writeAttribute(
          "skipped",
          Integer.toString(
              report.count(Verdict.KNOWN_FAILURE) + report.count(Verdict.OUT_OF_SCOPE)));
      xml.writeAttribute("time", JsonReport.seconds(report.seconds()));
      for (Result result : report.results()) {
        writeCase(xml, report, result);
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return text + "\n";
  }

  private static void writeCase(XMLStreamWriter xml, Report report, Result result)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", result.test().folder());
    xml.writeAttribute("name", result.test().path());
    xml.writeAttribute("time", JsonReport.seconds(result.seconds()));
    Verdict verdict = report.verdict(result);
    if (verdict != Verdict.PASS) {
      xml.writeEmptyElement(verdict.failsTheRun() ? "failure" : "skipped");
      // XML has no way to write control characters or lone surrogates.
      xml.writeAttribute(
          "message",
          verdict.label() + ": " + report.explain(result).replaceAll("[\\p{C}&&[^\\n]]", "?"));
    }
    xml.writeEndElement();
  }
}
