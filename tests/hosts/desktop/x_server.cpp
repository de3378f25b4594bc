#include "hosts/desktop/x_server.hpp"

#include <X11/Xlib.h>
#include <X11/extensions/scrnsaver.h>
#include <poll.h>

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>

namespace e2e {
namespace {

using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;
using Allocation = std::unique_ptr<void, decltype(&XFree)>;

Connection connect_to(const std::string& display) {
    Connection connection(XOpenDisplay(display.c_str()), &XCloseDisplay);
    if (!connection) {
        throw std::runtime_error("cannot reach the X server " + display);
    }
    return connection;
}

bool has_property(Display* server, Window window, const char* name) {
    int count = 0;
    Atom* const atoms = XListProperties(server, window, &count);
    const Allocation owner(atoms, &XFree);
    return std::ranges::count(std::span(atoms, count), XInternAtom(server, name, False)) > 0;
}

}  // namespace

std::optional<WindowFacts> shown_window(const std::string& display) {
    const Connection server = connect_to(display);
    // SDL makes and destroys windows as it starts, and to ask after one that has gone is fatal.
    XGrabServer(server.get());
    Window ignored = 0;
    Window* windows = nullptr;
    unsigned count = 0;
    XQueryTree(server.get(), XDefaultRootWindow(server.get()), &ignored, &ignored, &windows, &count);
    const Allocation owner(windows, &XFree);
    for (const Window window : std::span(windows, count)) {
        XWindowAttributes attributes{};
        XGetWindowAttributes(server.get(), window, &attributes);
        if (attributes.map_state == IsViewable) {
            return WindowFacts{attributes.width, attributes.height,
                               has_property(server.get(), window, "_NET_WM_BYPASS_COMPOSITOR")};
        }
    }
    return std::nullopt;
}

std::string clipboard_of(const std::string& display) {
    constexpr int patience_milliseconds = 20'000;
    constexpr long most_words = 1 << 16;
    const Connection server = connect_to(display);
    const Window inbox = XCreateSimpleWindow(server.get(), XDefaultRootWindow(server.get()), 0, 0, 1, 1, 0, 0, 0);
    const Atom clipboard = XInternAtom(server.get(), "CLIPBOARD", False);
    XConvertSelection(server.get(), clipboard, XInternAtom(server.get(), "UTF8_STRING", False), clipboard, inbox,
                      CurrentTime);
    pollfd news{.fd = XConnectionNumber(server.get()), .events = POLLIN, .revents = 0};
    for (XEvent answer{}; XCheckTypedEvent(server.get(), SelectionNotify, &answer) == False;) {
        if (poll(&news, 1, patience_milliseconds) <= 0) {
            return "";
        }
    }
    Atom type = None;
    int bits = 0;
    unsigned long length = 0;
    unsigned long left = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(server.get(), inbox, clipboard, 0, most_words, False, AnyPropertyType, &type, &bits, &length,
                       &left, &bytes);
    const Allocation owner(bytes, &XFree);
    const std::span text(bytes, length);
    return {text.begin(), text.end()};
}

void hasten_screensaver(const std::string& display) {
    XSetScreenSaver(connect_to(display).get(), 1, 0, PreferBlanking, AllowExposures);
}

bool screensaver_on(const std::string& display) {
    const Connection server = connect_to(display);
    XScreenSaverInfo info{};
    XScreenSaverQueryInfo(server.get(), XDefaultRootWindow(server.get()), &info);
    return info.state == ScreenSaverOn;
}

}  // namespace e2e
