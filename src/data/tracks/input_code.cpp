#include "data/tracks/input_code.hpp"

#include <utility>

namespace tracks {
namespace {

using runner::Input;

constexpr std::string_view move_symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::array coded_moves{&Input::left, &Input::right, &Input::jump, &Input::roll};
constexpr int waits_a_move = 16;
constexpr char skip_symbol = '!';
constexpr char short_wait_symbol = ',';
constexpr char long_wait_symbol = '.';

}  // namespace

std::string encode_inputs(const std::vector<runner::TimedInput>& inputs) {
    std::string code;
    core::Ticks now = 0;
    for (const auto& [tick, input] : inputs) {
        const core::Ticks gap = tick - std::exchange(now, tick);
        code.append(gap / waits_a_move, long_wait_symbol);
        int wait = gap % waits_a_move;
        for (std::size_t move = 0; move < coded_moves.size(); ++move) {
            if (input.*coded_moves[move]) {
                code += move_symbols[move * waits_a_move + std::exchange(wait, 0)];
            }
        }
        if (input.skip) {
            code.append(wait, short_wait_symbol) += skip_symbol;
        }
    }
    return code;
}

std::optional<std::vector<runner::TimedInput>> decode_inputs(std::string_view code, core::Ticks ticks) {
    std::vector<runner::TimedInput> inputs;
    core::Ticks now = 0;
    const auto press = [&](bool Input::* field) {
        if (inputs.empty() || inputs.back().tick != now) {
            inputs.push_back({now});
        }
        inputs.back().input.*field = true;
    };
    for (const char symbol : code) {
        if (const std::size_t index = move_symbols.find(symbol); index != std::string_view::npos) {
            now += static_cast<int>(index % waits_a_move);
            press(coded_moves.at(index / waits_a_move));
        } else if (symbol == skip_symbol) {
            press(&Input::skip);
        } else if (symbol == short_wait_symbol || symbol == long_wait_symbol) {
            now += symbol == long_wait_symbol ? waits_a_move : 1;
        } else {
            return std::nullopt;
        }
        if (now >= ticks) {
            return std::nullopt;
        }
    }
    return inputs;
}

}  // namespace tracks
