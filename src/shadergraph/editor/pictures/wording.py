"""What the export dialog says."""

from shadergraph.recording.formats import FORMATS
from shadergraph.recording.job import Job

NOTES = {
    "png": "One moment, as it is drawn, with its transparency.",
    "gif": "Loops for ever and shows anywhere. A pixel is either solid or clear, so give a soft glow a background.",
    "webp": "Loops for ever in browsers, with full colour and soft transparency. Quality 100 is lossless.",
    "mp4": "H.264 video, for players, editors and social media. With no background, what is clear is black.",
    "frames": "A numbered PNG for each frame, for a video editor or a compositor.",
    "sheet": "Every frame in one PNG for a game engine, with a JSON file in Aseprite's format beside it.",
}


def summary(job: Job) -> str:
    size, count = "{} × {}".format(*job.grid.size), len(job.timing.frames)
    if not FORMATS[job.format].is_timed:
        return f"{size} pixels"
    length = f"{count:,} frame{'s' * (count > 1)} in {job.timing.duration:.4g} s"
    if job.format == "sheet":
        larger = ", or {} × {} if they reach their edges".format(*job.guttered.size) if job.guttered else ""
        return f"{length}, {job.grid.columns} across, on a sheet of {size}{larger}"
    return f"{length}, at {size}"
