// usage PROGRAM [ARGUMENT...]: runs a program with its data capped at 1 GiB, then prints what it used to stderr as JSON.
// Node cannot ask this of a child.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static double milliseconds(struct timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; }

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  struct timeval began, ended;
  gettimeofday(&began, NULL);
  if (fork() == 0) {
    setrlimit(RLIMIT_DATA, &(struct rlimit){1 << 30, 1 << 30});
    execvp(argv[1], argv + 1);
    _exit(127);
  }
  int status;
  struct rusage used;
  if (wait3(&status, 0, &used) < 0) return 2;
  gettimeofday(&ended, NULL);
#ifndef __APPLE__
  used.ru_maxrss *= 1024;
#endif
  fprintf(stderr, "\n{\"wall\":%f,\"cpu\":%f,\"bytes\":%ld}", milliseconds(ended) - milliseconds(began),
          milliseconds(used.ru_utime) + milliseconds(used.ru_stime), used.ru_maxrss);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128;
}
