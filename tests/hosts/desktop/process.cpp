#include "hosts/desktop/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <utility>

namespace e2e {

Process::Process(std::vector<std::string> arguments, const std::filesystem::path& log) {
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t redirections;
    posix_spawn_file_actions_init(&redirections);
    posix_spawn_file_actions_addopen(&redirections, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600);
    posix_spawn_file_actions_adddup2(&redirections, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&id_, words[0], &redirections, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&redirections);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), arguments[0]);
    }
}

int Process::wait() {
    int status = 0;
    if (id_ == 0 || waitpid(std::exchange(id_, 0), &status, 0) < 0) {
        return -1;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Process::signal(int number) const {
    kill(id_, number);
}

int Process::stop() {
    if (id_ != 0) {
        kill(id_, SIGTERM);
    }
    return wait();
}

}  // namespace e2e
