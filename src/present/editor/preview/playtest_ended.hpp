// Published as a playtest gives way to the editor, so that its song and its loops can stop.
#pragma once

namespace present {

struct PlaytestEnded {};

}  // namespace present
