"""Reads a GIF with the browser's own decoder, which shares no code with the site's encoder."""

import base64
from typing import Any

from playwright.sync_api import Page

_READ = """async ([text, [left, top, width, height]]) => {
  const data = Uint8Array.from(atob(text), (c) => c.charCodeAt());
  const decoder = new ImageDecoder({data, type: "image/gif"});
  await decoder.tracks.ready;
  await decoder.completed;
  const {frameCount, repetitionCount} = decoder.tracks.selectedTrack;
  const copy = new OffscreenCanvas(width, height).getContext("2d", {willReadFrequently: true}), ink = [];
  let last;
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const {image} = await decoder.decode({frameIndex});
    copy.drawImage(image, -left, -top);
    image.close();
    last = copy.getImageData(0, 0, width, height).data;
    ink.push(new Uint32Array(last.buffer).filter((pixel) => ~pixel).length);
  }
  copy.imageSmoothingQuality = "high";
  copy.drawImage(document.querySelector("[data-testid=sheet]"), 0, 0, width, height);
  const wanted = copy.getImageData(0, 0, width, height).data;
  const unlike = wanted.filter((level, at) => Math.abs(level - last[at]) > 96).length / wanted.length;
  return {loops: repetitionCount === Infinity, ink, unlike};
}"""
PICTURE = [30, 114, 480, 360]  # in the frame


def read_gif(page: Page, data: bytes) -> dict[str, Any]:
    """`loops`; `ink`, in pixels of each frame; `unlike`, the share of the last that is not the sheet."""
    return dict(page.evaluate(_READ, [base64.b64encode(data).decode(), PICTURE]))
