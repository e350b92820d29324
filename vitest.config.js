export default {
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: "test/support/build.js",
    // The tests mostly wait for the processes that they start.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
