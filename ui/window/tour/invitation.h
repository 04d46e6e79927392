#pragma once

namespace ui {

class Viewport;
struct Workbench;

/// Lays a large Play button over the scene, for the first start. It goes as soon as the user has
/// played, painted, opened something else or begun to present.
void inviteToPlay(Viewport& viewport, Workbench& bench);

} // namespace ui
