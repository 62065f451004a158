"""H.264 in MP4, in the form that browsers, phones and video editors all play."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter

from shadergraph.drawing.offscreen import Pixels
from shadergraph.files import replacing
from shadergraph.problems import is_out_of_memory
from shadergraph.recording.camera import Camera
from shadergraph.recording.job import Job

# av 14 has no names for these: a stream's tags, as in H.273, and a flag of swscale.
_BT709, _SRGB, _ACCURATE_ROUNDING = 1, 13, 0x40000
_ENCODER_BYTES_A_PIXEL = 64
"""About what x264 takes. It reports a failed allocation as a generic error."""


def write(job: Job, camera: Camera) -> None:
    with replacing(job.path) as draft:
        try:
            _encode(job, camera, draft)
        except av.FFmpegError as error:
            if is_out_of_memory(error, _ENCODER_BYTES_A_PIXEL * math.prod(job.size)):
                raise MemoryError from error
            raise OSError(error.strerror) from error


def _encode(job: Job, camera: Camera, file: Path) -> None:
    with (
        av.open(str(file.absolute()), "w", "mp4", container_options={"movflags": "+faststart"}) as container,
        ThreadPoolExecutor(1, "shadergraph-encoder") as thread,
    ):
        encoder = _Encoder(container, job)
        busy: Future[None] = thread.submit(container.start_encoding)
        for index, frame in enumerate(camera.frames()):
            busy.result()
            busy = thread.submit(encoder.add, frame, index)
        busy.result()
        encoder.finish()


class _Encoder:
    def __init__(self, container: av.container.OutputContainer, job: Job) -> None:
        self._container, self._reformatter = container, VideoReformatter()
        # A rate factor of 0 would be lossless, which few players take.
        options = {"crf": f"{51 - 0.38 * job.quality:.1f}", "preset": "veryfast"}
        self._stream = container.add_stream("libx264", Fraction(job.timing.fps).limit_denominator(1001), options)
        codec = self._stream.codec_context
        codec.width, codec.height = (side + side % 2 for side in job.size)
        codec.pix_fmt, codec.colorspace, codec.color_range = "yuv420p", _BT709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = _BT709, _SRGB
        codec.thread_type = "FRAME"

    def add(self, pixels: Pixels, index: int) -> None:
        height, width = pixels.shape[:2]
        if height % 2 or width % 2:  # Four pixels share a colour, so an odd side repeats its last row or column.
            pixels = np.pad(pixels, ((0, height % 2), (0, width % 2), (0, 0)), "edge")
        frame = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(pixels, "rgba"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            interpolation=Interpolation.BILINEAR | _ACCURATE_ROUNDING,
        )
        frame.pts = index
        self._container.mux(self._stream.encode(frame))

    def finish(self) -> None:
        self._container.mux(self._stream.encode())
