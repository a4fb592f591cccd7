"""The real command in a process of its own, and someone who visits it in a browser."""

import json
import re
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from urllib.parse import urlsplit

from PIL import Image

from wordtray_sim.table.screen_text import read_lines

COMMAND = (sys.executable, "-c", "from wordtray_sim.cli import main; raise SystemExit(main())")
PATIENCE_S = 60  # never used up unless something is wrong
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# Whatever is connected to the loudspeaker is also measured, as the samples that it would play.
# A busy machine runs the timer late, so each look covers all that has sounded since the last.
MICROPHONE = """
window.pitches = [];
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...rest) {
  if (target instanceof AudioDestinationNode) {
    const BLOCK_SAMPLES = 1024;
    const { context } = this;
    const ear = connect.call(this, new AnalyserNode(context, { fftSize: 32768 }));
    const recent = new Float32Array(ear.fftSize);
    const measure = (samples) => {
      const rises = [...samples.keys()].filter((at) => samples[at - 1] < 0 && samples[at] >= 0);
      const period = (rises.at(-1) - rises[0]) / (rises.length - 1);
      if (Math.max(...samples) > 0.01 && period) pitches.push(context.sampleRate / period);
    };
    let blocksHeard = 0;
    setInterval(() => {
      const blocksPlayed = Math.floor((context.currentTime * context.sampleRate) / BLOCK_SAMPLES);
      const fresh = Math.min((blocksPlayed - blocksHeard) * BLOCK_SAMPLES, recent.length);
      blocksHeard = blocksPlayed;
      ear.getFloatTimeDomainData(recent);
      for (let at = recent.length - fresh; at < recent.length; at += BLOCK_SAMPLES) {
        measure(recent.subarray(at, at + BLOCK_SAMPLES));
      }
    }, 15);
  }
  return connect.call(this, target, ...rest);
};
"""


def canvas_text(data_url):
    """The text that a canvas's own pixels spell."""
    ink = Image.open(BytesIO(b64decode(data_url.partition(",")[2]))).getchannel("A")
    ink = ink.resize((128, 64), Image.Resampling.NEAREST)
    return read_lines(ink.point(lambda alpha: 255 * (alpha > 0), "1"))


class Server:
    def __init__(self, state, *options):
        self.state = state
        usual = ("--no-open", "--port", "0", "--seed", "1", "--state-dir", state)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self._process = subprocess.Popen([*COMMAND, *usual, *options], **pipes)
        self._errors = None
        address = re.search(r"http://\S+", self._process.stdout.readline())
        assert address, self._process.communicate()[1]
        self.url = address[0]
        self.port = urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self._errors is None:
            self._process.terminate()
            self._errors = self._process.communicate(timeout=PATIENCE_S)[1]
            status = int(sys.platform == "win32")  # where it is killed, for want of a SIGTERM
            assert (self._process.returncode, self._errors) == (status, "")

    def status(self):
        return json.loads((self.state / "status.json").read_text())


class Visitor:
    def __init__(self, browser, url, ready="body[data-board=settled]", **options):
        self.page = page = browser.new_page(**options)
        self.mishaps = []
        home = urlsplit(url).netloc
        page.set_default_timeout(PATIENCE_S * 1000)
        page.on("pageerror", self._note)
        page.on("request", lambda sent: urlsplit(sent.url).netloc == home or self._note(sent.url))
        page.on("console", lambda line: "Security Policy" in line.text and self._note(line.text))
        page.add_init_script(MICROPHONE)
        page.goto(url)
        page.wait_for_selector(ready)  # a short program may be offline again

    def settle(self):
        """Until the board has felt every key and is at rest."""
        self.page.wait_for_selector("body[data-link=online][data-board=settled]")

    def type(self, text):
        """As fast as the browser can; "\\n" is Enter."""
        self.page.keyboard.type(text)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def key(self, panel, name):
        return self.page.locator(f'[data-panel="{panel}"] [data-key="{name}"]')

    def click(self, panel, *names):
        for name in names:
            self.key(panel, name).click()
        self.settle()

    def use(self, label, group=None, tray=None):
        scope = self.tray(tray) if tray else self.page
        scope = scope.get_by_role("group", name=group, exact=True) if group else scope
        scope.get_by_role("button", name=label).click()
        self.settle()

    def tray(self, name):
        return self.page.locator(f'.tray[data-tray="{name}"]')

    def reads(self, tray):
        """What a screen reader is told of an OLED."""
        return self.tray(tray).locator("p[aria-live]").text_content()

    def painted(self, tray):
        return canvas_text(self.tray(tray).locator("canvas").evaluate("it => it.toDataURL()"))

    def dial_number(self, tray):
        """Of the numbers on the disc, the one that stands highest."""
        return self.tray(tray).evaluate(
            """tray => [...tray.querySelectorAll(".disc text")]
                .map(number => [number.getBoundingClientRect().y, number.textContent])
                .sort(([one], [other]) => one - other)[0][1]"""
        )

    def pitches(self):
        """In hertz, each that the page has played since it was loaded."""
        return self.page.evaluate("pitches")

    def wait_for(self, text, within="body"):
        self.page.locator(within).filter(has_text=text).wait_for(state="attached")

    def _note(self, mishap):
        self.mishaps.append(str(mishap))
