export default {
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: "test/support/build.js",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
